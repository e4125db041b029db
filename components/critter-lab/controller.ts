import type { ReactiveController } from "lit";
import type { Failure } from "../../engine/classroom/executor/mod.ts";
import { describeWorld, type Lineup } from "../../engine/classroom/jobs/mod.ts";
import { firstError, type Problem } from "../../engine/languages/mod.ts";
import type { WorldProfile } from "../../engine/mod.ts";
import type { Command, Frame } from "../../engine/session/mod.ts";
import type { Attributes } from "../../engine/text/mod.ts";
import { LabSession } from "../executor/mod.ts";
import { type Player, Visibility } from "../viewer/mod.ts";
import { attributesOfExercise, attributesOfMatch } from "./attributes.ts";
import { type LabMatch, lineupOfMatch } from "./match.ts";
import { keepChoiceInTab } from "./page/choice.ts";
import { choiceOf, type ExerciseSources, readExercise } from "./page/exercise.ts";
import { type LabHost, PageWatcher } from "./page/watcher.ts";
import { Project } from "./project.ts";
import type { Build } from "./running/compiler.ts";
import { questionExecutor } from "./running/executors.ts";
import { runtimeOf } from "./running/languages.ts";
import { Printout } from "./running/printout.ts";
import type { WorkspaceChange } from "./work/workspace.ts";

const WAITS_FOR_MENDING = "The world starts once the code has no errors.";
const WAITS_AFTER_CRASH = "The page closed as this code last ran. Press Run to try it again.";

/** The code that the world runs, which may be older than the editor's. */
export interface RunningCode {
  lineup: Lineup;
  profile: WorldProfile;
  /** The names of the species that are not the world's own. */
  species: string[];
  /** A match has none. */
  build?: Build;
}

/** What the controller asks and tells its element. */
export interface LabListener {
  attributes(): Attributes;
  /** The code is ready, and the run is to begin again. */
  restart(): void;
  changed(): void;
  edited(): void;
  /** The code has a problem that is to be shown in the editor. */
  stumbled(problem: Problem): void;
}

/** Opens what the page asks for, hands its code to the sandbox, and brings errors back to the project. */
export class LabController implements ReactiveController {
  readonly printout: Printout = new Printout(() => this.#listener.changed());
  project?: Project;
  running?: RunningCode;
  /** What the world's place says while there is no world. */
  hint = "";
  readonly #host: LabHost & { paused: boolean };
  readonly #player: Player;
  readonly #listener: LabListener;
  readonly #session = new LabSession(this.printout, runtimeOf);
  readonly #visibility: Visibility;
  readonly #watcher: PageWatcher;
  #opening?: Promise<void>;
  /** Counts openings and runs, so that a slow one gives way to a later one. */
  #turn = 0;

  constructor(host: LabHost & { paused: boolean }, player: Player, listener: LabListener) {
    this.#host = host;
    this.#player = player;
    this.#listener = listener;
    this.#visibility = new Visibility(host);
    this.#watcher = new PageWatcher(host, () => this.#followPage());
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#session.isSeen = false;
    this.project?.rest();
  }

  hostUpdate(): void {
    this.followProperties();
  }

  hostUpdated(): void {
    // Before the browser has looked, a guess lets the one sandbox that will be used start while the code compiles.
    this.#session.isSeen = this.#visibility.seen ?? isInWindow(this.#host);
  }

  /** Opens another exercise at once, if the properties now ask for one. */
  followProperties(): void {
    if (this.#watcher.hasNewProperties) this.#followPage();
  }

  /** Leaves a share link's code for the student's own. */
  leaveLink(): void {
    this.#watcher.forgetLink();
    this.#followPage();
  }

  /** Resolves once the code has been handed to the viewer, or has failed. */
  async opened(): Promise<void> {
    await this.#watcher.parsed;
    await this.#host.updateComplete;
    let awaited: Promise<void> | undefined;
    while (awaited !== this.#opening) {
      awaited = this.#opening;
      await awaited;
    }
  }

  /** The attributes that the viewer is to read. */
  amend(given: Attributes): Attributes {
    const { match } = this.#host;
    // Classes on the page's thread cannot enter the sandbox.
    const attributes = { ...given, species: undefined };
    if (match) return attributesOfMatch(attributes, match, this.running?.profile);
    return this.project ? attributesOfExercise(attributes, this.project.exercise, this.running?.build) : attributes;
  }

  /** Compiles the editor's code, and restarts the world with it. Resolves with whether it compiled. */
  async run(): Promise<boolean> {
    const { project } = this;
    if (!project) return false;
    const turn = ++this.#turn;
    try {
      const build = await project.build();
      if (turn !== this.#turn) return false;
      if (build) this.#start(project, build);
      else this.#refuse(firstError(project)!);
      return !!build;
    } catch (error) {
      if (turn === this.#turn) this.#player.report(error as Error);
      return false;
    }
  }

  async ask(command: Command): Promise<Frame> {
    const { running, project } = this;
    try {
      const frame = await this.#session.ask(command, running?.lineup);
      const isNewRun = command.open && running === this.running;
      if (isNewRun) project?.warnOfAbsent(frame.standings, running!.build!.program.species);
      return frame;
    } catch (error) {
      const { problem } = error as Failure;
      if (problem && running === this.running) {
        project?.show([problem]);
        this.#stumble(problem);
      }
      throw error;
    }
  }

  #followPage(): void {
    const sources = this.#watcher.take();
    if (sources) this.#opening = this.#open(sources, this.#host.match);
  }

  async #open(sources: ExerciseSources, match?: LabMatch): Promise<void> {
    const turn = ++this.#turn;
    const player = this.#player;
    this.project?.rest();
    this.project = undefined;
    this.running = undefined;
    this.hint = "";
    player.interrupt();
    try {
      while (player.pending) await player.pending;
      if (turn !== this.#turn) return;
      player.close();
      this.printout.clear();
      await (match ? this.#openMatch(match, turn) : this.#openExercise(sources, turn));
    } catch (error) {
      if (turn === this.#turn) player.report(error as Error);
    } finally {
      this.#listener.changed();
    }
  }

  async #openMatch(match: LabMatch, turn: number): Promise<void> {
    const lineup = lineupOfMatch(match);
    const { profile, otherSpecies } = await describeWorld(questionExecutor(), lineup.world);
    if (turn !== this.#turn) return;
    const entered = lineup.entrants.flatMap((entrant) => entrant.name ?? entrant.program.species);
    this.running = { lineup, profile, species: [...otherSpecies, ...entered] };
    this.#listener.restart();
  }

  async #openExercise(sources: ExerciseSources, turn: number): Promise<void> {
    const exercise = await readExercise(this.#host, sources);
    if (turn !== this.#turn) return;
    const project = new Project(exercise, this.#listener.attributes, (change) => this.#followProject(change));
    this.project = project;
    if (exercise.linkError) project.workspace.tell({ text: exercise.linkError });
    if (exercise.origin === "link") this.#host.paused = true;
    else if (sources.hasPicker && project.workspace.isEdited) keepChoiceInTab(choiceOf(exercise));
    this.#listener.changed();
    if (project.crashGuard?.hasCrashed) this.hint = WAITS_AFTER_CRASH;
    else await this.run();
  }

  #followProject(change: WorkspaceChange): void {
    this.#listener.changed();
    if (change !== "view") this.#listener.edited();
    if (change === "files") this.run();
  }

  #start({ workspace, exercise, crashGuard }: Project, build: Build): void {
    const { world, program, bystanders } = build;
    // The student's species come last, and so replace others of their names.
    const programs = [bystanders, program.definesWorld ? undefined : program].filter((each) => each !== undefined);
    if (workspace.isEdited || exercise.origin === "link") crashGuard?.arm();
    this.running = {
      lineup: { world: world.source, entrants: programs.map((each) => ({ program: each })) },
      profile: world.profile,
      species: [...world.otherSpecies, ...programs.flatMap(({ species }) => species)],
      build,
    };
    this.#listener.restart();
  }

  #refuse(problem: Problem): void {
    this.#player.report(Object.assign(new Error(problem.message), { problem }));
    this.#stumble(problem);
  }

  #stumble(problem: Problem): void {
    this.hint = WAITS_FOR_MENDING;
    this.#listener.stumbled(problem);
  }
}

function isInWindow(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
