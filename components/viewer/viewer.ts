import { type CSSResultGroup, nothing, type PropertyValues } from "lit";
import type { RunRecord, World, WorldProfile } from "../../engine/mod.ts";
import { type Command, type Frame, Session, type Subject } from "../../engine/session/mod.ts";
import { type Attributes, findNearMiss, kebab, parseFlag, readAttribute } from "../../engine/text/mod.ts";
import { AttributeElement } from "./attributes.ts";
import { Dashboard } from "./dashboard.ts";
import { Clock } from "./controllers/clock.ts";
import { LateWorlds } from "./controllers/late-worlds.ts";
import { PageLink } from "./controllers/page-link.ts";
import { nextTask, Player, SCRIPT_PATIENCE } from "./controllers/player.ts";
import { Visibility } from "./controllers/visibility.ts";
import type { WorldEventMap } from "./events.ts";
import { Opener } from "./opener.ts";
import { findWorld, pagesProfile, registeredWorld } from "./registry.ts";
import { type Setup, setUpRecording, setUpWorld } from "./setup.ts";
import { shareRun, type Shares } from "./share.ts";
import { styles } from "./styles.ts";
import { translator } from "./views/labels.ts";
import { heavyReplayBox, problemBox } from "./views/messages.ts";

/**
 * What `<critter-world>`, `<zombie-city>` and `<critter-lab>` have in common.
 *
 * @fires {CustomEvent<WorldState>} world-step - The step has changed; at most once in an animation frame.
 * @fires {CustomEvent<WorldState>} world-reset - A run has begun.
 * @fires {CustomEvent<WorldState>} world-end - A step has ended the world, or a match or a recording has reached its end.
 * @fires {CustomEvent<WorldErrorDetail>} world-error - An attribute is wrong, or a species or the rules have failed.
 *
 * @csspart frame - The card around everything.
 * @csspart stage - The space that the picture is centred in.
 * @csspart canvas - The picture.
 * @csspart outcome - The words over a world that has ended.
 * @csspart controls - The row of controls.
 * @csspart timeline - The slider.
 * @csspart button - Every button.
 * @csspart menu - The rarer controls.
 * @csspart sliders - The sliders of the world's options.
 * @csspart inspector - The facts about the chosen agent.
 * @csspart legend - The scoreboard.
 * @csspart chart - The population chart.
 * @csspart notice - Why a run differs from the one that was stored or seen.
 * @csspart error - The message about what is wrong.
 *
 * @cssprop --critter-surface - The background of the controls.
 * @cssprop --critter-text - The colour of text.
 * @cssprop --critter-accent - The play button, the timeline, focus rings and the inspector's marks.
 * @cssprop --critter-radius - The rounding of the corners.
 * @cssprop --critter-ground - Open ground. Species' colours are adjusted to stand out from it.
 * @cssprop --critter-grass - The zoo's grass.
 * @cssprop --critter-food - Forage's food.
 * @cssprop --critter-street - The city's open ground.
 * @cssprop --critter-wall - The city's buildings.
 * @cssprop --critter-barricade - Walls that are built during a run.
 */
export class Viewer extends AttributeElement {
  static override styles: CSSResultGroup = styles;

  protected readonly player: Player = new Player(
    this,
    (command) => this.#opener.opened?.playback?.answer(command) ?? this.ask(command),
    (type, error) => this.#emit(type, error),
  );
  readonly #session = new Session(({ rules }) => ({ World: findWorld(rules) }));
  readonly #visibility = new Visibility(this);
  readonly #pageLink = new PageLink(this);
  readonly #dashboard = new Dashboard(this, this.player, {
    pressSpace: () => this.pressSpace(),
    share: (record) => this.share(record),
    renderInspectorExtras: (subject, frame) => this.renderInspectorExtras(subject, frame),
  });
  readonly #opener: Opener = new Opener(this.player, {
    readSetup: () => this.#readSetup(),
    onMistake: (error) => this.#emit("world-error", error),
    beforeOpening: () => this.#dashboard.startOver(),
    runsInPage: () => this.ask === Viewer.prototype.ask,
  });
  /** Whether the run has reached its end, which stops it unless it loops. */
  #isOver = false;
  #wasAskedToPlay = false;
  #canMove = false;
  #reportedStep = 0;

  constructor() {
    super();
    new LateWorlds(this);
    new Clock(this, this.player, {
      speed: () => this.#presentSpeed,
      loops: () => parseFlag(this.loop),
      show: () => this.#show(),
    });
  }

  /**
   * The engine's world. Change it through the element's methods, so that the picture and the chart follow. While the
   * element shows a past step, reading it runs the world to that step.
   */
  get world(): World | undefined {
    const player = this.#ready();
    if (!player.frame || this.#opener.opened?.playback) return undefined;
    if (player.frame.isPast) player.send({ catchUp: true, patience: Infinity });
    return this.#session.world;
  }

  /** The steps taken. */
  get steps(): number {
    return this.#ready().frame?.step ?? 0;
  }

  /** The number alive of each species. */
  get counts(): Record<string, number> {
    const standings = this.#ready().frame?.standings ?? [];
    return Object.fromEntries(standings.filter(({ isListed }) => isListed).map(({ name, alive }) => [name, alive]));
  }

  /** Whether it is moving now. */
  get playing(): boolean {
    this.#ready();
    return this.#isOn && this.#visibility.seen !== false;
  }

  /**
   * Plays while it is on screen, also for a viewer who prefers reduced motion, and also past the end. A match or a
   * recording that is at its end starts again.
   */
  play(): void {
    const player = this.#ready();
    if (player.frame && player.frame.step === player.frame.last) player.seek(0);
    this.#wasAskedToPlay = true;
    this.#isOver = false;
    this.paused = false;
    this.requestUpdate();
  }

  /** Pauses, and stops a seek where it is. */
  pause(): void {
    const player = this.#ready();
    this.paused = true;
    if (player.goal === undefined) return;
    player.interrupt();
    player.send({});
  }

  /** Takes steps: at once for up to half a second, and then in the background, as `seek` does. */
  step(count = 1): Promise<void> {
    return this.#ready().step(count);
  }

  /** Goes back or forward to a step, in the background if it is far. Resolves on arrival, or when interrupted. */
  seek(step: number): Promise<void> {
    return this.#ready().seek(step);
  }

  /** Starts again without the clicks and additions, with the same seed unless given another. */
  reset(seed?: number | string): void | Promise<void> {
    const player = this.#ready();
    return player.reseed(seed ?? player.seed);
  }

  /** Adds agents on random free cells. */
  add(species: string, count = 1): void | Promise<void> {
    return this.#ready().change([["add", species, count]], SCRIPT_PATIENCE);
  }

  /** Changes one of the world's own options from the next step on, as its slider does. */
  setOption(name: string, value: number): void | Promise<void> {
    return this.#ready().change([["setOption", name, value]], SCRIPT_PATIENCE);
  }

  /** The counts up to the present step: a `step` column, and one for each species. */
  toCSV(): string {
    const { frame, history } = this.#ready();
    return frame ? history.toCSV(frame.step, frame.standings) : "";
  }

  /** Runs the world. The lab does so in a worker. */
  protected ask(command: Command): Frame | Promise<Frame> {
    return this.#session.answer(command);
  }

  /** The names of the user's own species. While they are not known, nothing opens; call `restart` once they are. */
  protected ownSpecies(): string[] | undefined {
    return Object.keys(this.readAttributes().species ?? {});
  }

  /** The world that the attributes ask for. While it is not known, nothing opens. */
  protected profileFor(attributes: Attributes): WorldProfile | undefined {
    return pagesProfile(attributes);
  }

  /** What the share buttons copy. */
  protected share(record: RunRecord): Shares | Promise<Shares> {
    const needsPagesCode = registeredWorld(record.rules) !== undefined || this.ownSpecies()!.length > 0;
    return shareRun(record, this, { embed: this.embed, needsPagesCode });
  }

  protected renderProblem(error: Error): unknown {
    return problemBox(error, this.#dashboard.say);
  }

  /** More about the chosen agent, for the end of the inspector. */
  protected renderInspectorExtras(_subject: Subject, _frame: Frame): unknown {
    return nothing;
  }

  protected pressSpace(): void {
    if (this.#isOn) this.pause();
    else this.play();
  }

  /** Begins the run again from the attributes, with the seed in use. */
  protected restart(): void {
    this.#opener.opened = undefined;
    this.#configure(this.player.seed);
  }

  /** Building a large world is enough for one task. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const { frame, pictured } = this.player;
    return frame && !pictured && this.hasUpdated
      ? nextTask().then(() => super.scheduleUpdate())
      : super.scheduleUpdate();
  }

  // The work is here and in controllers, as a subclass need not call `super` in Lit's other hooks.
  protected override update(changed: PropertyValues): void {
    if (changed.get("paused") && !parseFlag(this.paused)) this.#isOver = false;
    // A listener may mend an attribute as soon as it hears of the mistake.
    for (let tries = 0; this.isStale && tries < 3; tries++) this.#configure();
    this.#canMove ||= !parseFlag(this.paused);
    super.update(changed);
  }

  protected override render(): unknown {
    const settings = this.#opener.setup?.settings;
    return this.#dashboard.render({
      settings,
      isOn: this.#isOn,
      canMove: this.#canMove,
      isOpening: this.#opener.isWaiting,
      message: this.#renderMessage(),
    });
  }

  #renderMessage(): unknown {
    const opener = this.#opener;
    const problem = opener.mistake ?? this.player.problem;
    if (problem) return this.renderProblem(problem);
    return opener.awaitsConsent ? heavyReplayBox(this.#dashboard.say, () => opener.open()) : nothing;
  }

  get #isOn(): boolean {
    const { frame, problem } = this.player;
    if (!frame || problem || !this.#opener.setup || parseFlag(this.paused)) return false;
    if ((this.#isOver || frame.step === frame.last) && !parseFlag(this.loop)) return false;
    return this.#wasAskedToPlay || !prefersReducedMotion();
  }

  get #presentSpeed(): number {
    return this.player.frame && this.playing && this.#visibility.seen ? this.#opener.setup!.settings.speed : 0;
  }

  /** Paints, in an animation frame, and tells whether the picture is still moving. */
  #show(): boolean {
    const isStill = prefersReducedMotion() || !this.#visibility.seen;
    const speed = this.#presentSpeed;
    const { setup } = this.#opener;
    const isMoving = setup !== undefined && this.#dashboard.paint(setup.settings, speed, isStill);
    const step = this.player.frame?.step ?? 0;
    const hasStepped = step !== this.#reportedStep;
    this.#reportedStep = step;
    if (hasStepped) this.#emit("world-step");
    return isMoving;
  }

  /** The player, with every change to the attributes carried out. */
  #ready(): Player {
    this.flushAttributes();
    if (this.isStale && this.hasUpdated) this.#configure();
    else if (this.isStale) this.performUpdate();
    this.#opener.hurry();
    if (this.player.frame && !this.#opener.opened?.playback && this.#session.wasChangedFromOutside) {
      this.player.send({});
    }
    return this.player;
  }

  #configure(seed?: number | string): void {
    this.isStale = false;
    this.requestUpdate();
    this.#opener.refresh(seed);
  }

  #readSetup(): Setup | undefined {
    const attributes = this.#pageLink.amend(this.readAttributes());
    this.#dashboard.say = translator(readAttribute(attributes, "labels"));
    if (attributes.recording) return setUpRecording(attributes, this.#opener.opened);
    const own = this.ownSpecies();
    const profile = own && this.profileFor(attributes);
    if (!profile) return undefined;
    const optionNames = Object.keys(profile.options).map(kebab);
    const slip = findNearMiss(this.givenNames, [...this.knownNames, ...optionNames], profile);
    if (slip) throw slip;
    return setUpWorld(attributes, profile, own);
  }

  #emit(type: keyof WorldEventMap, error?: Error): void {
    if (type === "world-reset") this.#reportedStep = 0;
    if (type === "world-reset" || type === "world-end") this.#isOver = type === "world-end";
    const state = { steps: this.steps, counts: this.counts, seed: this.player.frame?.seed };
    const detail = error ? { ...state, error, message: error.message } : state;
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion)").matches;
}
