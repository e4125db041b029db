import { capitalized, type SourceFile } from "../../../engine/languages/mod.ts";
import type { Attributes } from "../../../engine/text/mod.ts";
import type { Build } from "../running/compiler.ts";
import { sameFiles } from "../work/files.ts";
import type { Version, VersionStore } from "../work/versions.ts";
import { conditionsFor } from "./conditions.ts";
import { friendOpponents, givenOpponents, type Opponent, sideOf, versionOpponent } from "./opponents.ts";
import { Series } from "./series.ts";
import { compareBySeed, type Comparison } from "./statistics.ts";

export const USUAL_MATCHES = 100;
/** Four times the matches halve the uncertainty. */
export const MANY_MATCHES = 400;

/** What sparring needs of its lab. */
export interface SparringHost {
  /** The editor's code, if it compiles. */
  build(): Promise<Build | undefined>;
  attributes(): Attributes;
  /** Left out where nothing is stored. */
  versions?: VersionStore;
  onChange(): void;
}

/** One version of the student's species against one opponent, and the version before it on the same seeds. */
export interface Round {
  build: Build;
  version?: Version;
  series: Series;
  /** It has no series if it is itself the opponent. */
  earlier?: { version: Version; series?: Series };
}

/** Plays the student's species against an opponent, and tells whether it has become better. */
export class Sparring {
  /** The student's species that plays, and all that could. */
  species = "";
  ownSpecies: readonly string[] = [];
  opponent?: Opponent;
  opponents: readonly Opponent[] = [];
  round?: Round;
  error?: string;
  readonly #host: SparringHost;
  readonly #friends: Opponent[][] = [];
  /** Ends the round that is under way. */
  #stopper?: AbortController;

  constructor(host: SparringHost) {
    this.#host = host;
  }

  get isPlaying(): boolean {
    return !!this.#stopper;
  }

  /** Whether there is anything to show. */
  get hasBegun(): boolean {
    return !!(this.round || this.error);
  }

  /** How this version compares with the earlier one, once both have played all their matches. */
  get comparison(): Comparison | undefined {
    const { series, earlier } = this.round ?? {};
    if (!series?.isComplete || !earlier || earlier.series?.isComplete === false) return undefined;
    const own = series.pointsBySeed;
    return compareBySeed(own, earlier.series?.pointsBySeed ?? own.map((points) => 2 - points));
  }

  /** Plays the editor's code, in place of any round that is under way. */
  async play(matches = USUAL_MATCHES): Promise<void> {
    this.stop();
    const stopper = new AbortController();
    this.#stopper = stopper;
    this.error = undefined;
    try {
      const build = await this.#host.build();
      if (build) await this.#playRound(build, matches, stopper.signal);
    } catch (error) {
      if (!stopper.signal.aborted) this.error = (error as Error).message;
    }
    if (this.#stopper === stopper) this.stop();
  }

  stop(): void {
    this.#stopper?.abort();
    this.#stopper = undefined;
    this.#host.onChange();
  }

  /** Plays the species in a friend's files, which `read` gives. They never meet the student's own classes. */
  async invite(read: () => Promise<readonly SourceFile[]>): Promise<void> {
    try {
      const files = await read();
      const build = this.round?.build ?? await this.#host.build();
      if (!files.length || !build) return;
      const newcomers = await friendOpponents(files, build, this.#friends.length + 1);
      this.#friends.push(newcomers);
      this.opponent = newcomers.find(({ species }) => species === this.species) ?? newcomers[0];
    } catch (error) {
      this.error = capitalized((error as Error).message);
      return this.#host.onChange();
    }
    await this.play();
  }

  async #playRound(build: Build, matches: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const conditions = conditionsFor(build, this.#host.attributes());
    const version = this.#host.versions?.keep(build.files);
    const others = this.#host.versions?.all().filter(({ files }) => !sameFiles(files, build.files)) ?? [];
    const opponent = this.#chooseSides(build, others);
    const rival = await sideOf(opponent, build);
    const own = { label: `Your ${capitalized(this.species)}`, species: this.species, program: build.program };
    const round: Round = { build, version, series: new Series(own, rival, conditions, matches) };

    const opposing = others.find(({ key }) => key === opponent.key);
    if (opposing) round.earlier = { version: opposing };
    else if (others.length) {
      // One that was written for other rules no longer compiles, and cannot be compared.
      const last = await sideOf(versionOpponent(others[0], this.species), build).catch(() => undefined);
      round.earlier = last && { version: others[0], series: new Series(last, rival, conditions, matches) };
    }
    signal.throwIfAborted();
    this.round = round;
    this.#host.onChange();
    await round.series.play(signal, this.#host.onChange);
    if (round.series.isComplete) await round.earlier?.series?.play(signal, this.#host.onChange);
  }

  /** Brings the lists up to date, and keeps the choices that are still on them. */
  #chooseSides(build: Build, versions: Version[]): Opponent {
    const { program, world: { profile } } = build;
    this.ownSpecies = program.species;
    if (!program.species.includes(this.species)) {
      this.species = program.species.find((name) => !profile.species.includes(name)) ?? program.species[0];
    }
    const earlier = versions.map((version) => versionOpponent(version, this.species));
    this.opponents = [...givenOpponents(build), ...earlier, ...this.#friends.flat()];
    this.opponent = this.opponents.find(({ key }) => key === this.opponent?.key) ?? this.opponents[0];
    return this.opponent;
  }
}
