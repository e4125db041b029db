import type { CSSResultGroup, PropertyValues } from "lit";
import { type RunRecord, type World, type WorldOptions, worlds } from "../../engine/mod.ts";
import { parseFlag, parseViewer, parseWorld, readAttribute, type Start } from "../../engine/text/mod.ts";
import { Clock } from "./controllers/clock.ts";
import { Gestures } from "./controllers/gestures.ts";
import { Painter } from "./controllers/painter.ts";
import { Player } from "./controllers/player.ts";
import { Visibility } from "./controllers/visibility.ts";
import type { Command, Frame } from "../../engine/session/protocol.ts";
import { Session } from "../../engine/session/session.ts";
import { controlStyles } from "./views/control-styles.ts";
import { layout, problemBox } from "./views/layout.ts";
import { canvasOf, type Panel, type Shares } from "./views/panel.ts";
import { Picture } from "./picture/picture.ts";
import { reportStyles } from "./views/report-styles.ts";
import { Configurable } from "./attributes.ts";
import type { WorldEventMap } from "./events.ts";
import { shareRun } from "./share.ts";
import { styles } from "./styles.ts";
import { theme } from "./theme.ts";

/**
 * What `<critter-world>`, `<zombie-city>` and `<critter-lab>` have in common.
 *
 * @fires {CustomEvent<WorldState>} world-step - The step has changed; at most once in an animation frame.
 * @fires {CustomEvent<WorldState>} world-reset - A run has begun.
 * @fires {CustomEvent<WorldState>} world-end - A step has ended the world.
 * @fires {CustomEvent<WorldErrorDetail>} world-error - An attribute is wrong, or a species has failed.
 *
 * @csspart frame - The card around everything.
 * @csspart stage - The space that the picture is centred in.
 * @csspart canvas - The picture.
 * @csspart outcome - The words over a world that has ended.
 * @csspart controls - The row of controls.
 * @csspart timeline - The slider.
 * @csspart button - Every button.
 * @csspart menu - The rarer controls.
 * @csspart inspector - The facts about the chosen agent.
 * @csspart legend - The scoreboard.
 * @csspart chart - The population chart.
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
export class Viewer extends Configurable {
  static override styles: CSSResultGroup = [theme, styles, controlStyles, reportStyles];

  protected readonly player: Player = new Player(
    this,
    (command) => this.ask(command),
    (...event) => this.#emit(...event),
  );
  readonly #session = new Session();
  readonly #visibility = new Visibility(this);
  readonly #panel: Panel = {
    element: this,
    player: this.player,
    picture: new Picture(),
    say: (label, value) => {
      const text = this.#labels?.[label];
      return (typeof text === "string" ? text : label).replace("{}", () => `${value}`);
    },
    revise: (changes) => {
      Object.assign(this.#panel, changes);
      this.#painter.invalidate();
    },
    pressSpace: () => this.pressSpace(),
    share: (record) => this.share(record),
  };
  readonly #painter = new Painter(this.#panel);
  #labels?: Record<string, unknown>;
  /** All that makes the run what it is. A change to it begins a new one. */
  #recipe: unknown[] = [];
  /** What is wrong with the attributes. */
  #mistake?: Error;
  /** Whether a step has ended the world, which stops it unless it loops. */
  #isOver = false;
  #wasAskedToPlay = false;
  #lastStep = 0;
  /** Whether a property has changed since the last update. Lit sets it before the private fields exist. */
  declare private isStale: boolean;

  constructor() {
    super();
    const tempo = () => ({
      speed: this.playing && this.#visibility.seen ? this.#panel.settings!.speed : 0,
      loops: parseFlag(this.loop),
    });
    new Clock(this, this.player, tempo, () => {
      const step = this.player.frame?.step ?? 0;
      this.#painter.paint();
      if (this.#lastStep !== (this.#lastStep = step)) this.#emit("world-step");
    });
  }

  /** The engine's world. Change it through the element's methods, so that the picture and the chart follow. */
  get world(): World | undefined {
    return this.#ready().frame && this.#session.world;
  }

  /** The steps taken. */
  get steps(): number {
    return this.#ready().frame?.step ?? 0;
  }

  /** The number alive of each species. */
  get counts(): Record<string, number> {
    return this.world?.counts ??
      Object.fromEntries(
        this.player.frame?.standings.flatMap(({ name, isListed, alive }) => isListed ? [[name, alive]] : []) ?? [],
      );
  }

  /** Whether it is moving now. */
  get playing(): boolean {
    this.#ready();
    return this.#isOn && this.#visibility.seen !== false;
  }

  /** Plays while it is on screen, also for a viewer who prefers reduced motion, and also past the end. */
  play(): void {
    this.#ready();
    this.#wasAskedToPlay = true;
    this.paused = this.#isOver = false;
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
    return player.reseed(seed ?? player.frame?.seed);
  }

  /** Adds agents on random free cells. */
  add(species: string, count = 1): void | Promise<void> {
    return this.#ready().change("add", species, count);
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

  /** What the share buttons copy. A form that is left out gives the link. */
  protected share(record: RunRecord): Shares | Promise<Shares> {
    return shareRun(record, this.localName, this.embed);
  }

  protected renderProblem(error: Error): unknown {
    return problemBox(this.#panel, error);
  }

  protected pressSpace(): void {
    if (this.#isOn) this.pause();
    else this.play();
  }

  /** Begins the run again from the attributes, with the seed in use. */
  protected restart(): void {
    this.#recipe = [];
    this.#configure(this.player.frame?.seed);
  }

  override requestUpdate(...change: Parameters<Configurable["requestUpdate"]>): void {
    if (change[0]) this.isStale = true;
    super.requestUpdate(...change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.get("paused") && !parseFlag(this.paused)) this.#isOver = false;
    // A listener may mend an attribute as soon as it hears of the mistake.
    for (let tries = 3; this.isStale && tries--;) this.#configure();
    this.#panel.isOn = this.#isOn;
    this.#panel.canMove ||= !parseFlag(this.paused);
  }

  protected override render(): unknown {
    const problem = this.#mistake ?? this.player.problem;
    return layout(this.#panel, problem && this.renderProblem(problem));
  }

  protected override firstUpdated(): void {
    new Gestures(this.#panel).attach(canvasOf(this.#panel));
  }

  get #isOn(): boolean {
    const { frame, problem } = this.player;
    return !(!frame || problem || this.#mistake || this.#isOver && !parseFlag(this.loop) || parseFlag(this.paused)) &&
      (this.#wasAskedToPlay || !matchMedia("(prefers-reduced-motion)").matches);
  }

  /** The player, with every change to the attributes carried out. */
  #ready(): Player {
    if (this.isStale) this.hasUpdated ? this.#configure() : this.performUpdate();
    const { world } = this.#session, { frame } = this.player;
    // A script may have stepped `world` itself.
    if (world && frame && world.steps !== frame.step) this.player.send({});
    return this.player;
  }

  #configure(seed?: number | string): void {
    this.isStale = false;
    const panel = this.#panel, attributes = this.readAttributes(), own = this.ownSpecies(), last = this.#mistake;
    const species = attributes.species as WorldOptions["species"] ?? undefined;
    if (!own) return;
    let start: Start;
    try {
      this.#labels = readAttribute(attributes, "labels") as Record<string, unknown>;
      start = parseWorld(attributes, own);
      panel.settings = parseViewer(attributes, start.rules, own);
      this.#mistake = undefined;
    } catch (error) {
      this.#mistake = error as Error;
      panel.settings = undefined;
      if (last?.message !== this.#mistake.message) this.#emit("world-error", this.#mistake);
      return panel.revise();
    }
    const { rules } = start, { startStep } = panel.settings;
    const recipe = [JSON.stringify([start, startStep, own]), ...Object.values(species ?? {})];
    panel.revise({ rules, ground: worlds[rules].description.ground });
    if (recipe.every((part, i) => part === this.#recipe[i])) return;
    this.#recipe = recipe;
    panel.picture.startOver();
    this.player.open({ ...start, options: { seed, ...start.options, species } }, startStep);
  }

  #emit(type: keyof WorldEventMap, error?: Error): void {
    if (type === "world-reset") [this.#isOver, this.#lastStep] = [false, 0];
    if (type === "world-end") this.#isOver = true;
    const state = { steps: this.steps, counts: this.counts, seed: this.player.frame?.seed };
    const detail = error ? { ...state, error, message: error.message } : state;
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
