import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { RunRecord } from "../../engine/mod.ts";
import { type Frame, outcomeOf, type Subject } from "../../engine/session/mod.ts";
import { kebab, type ViewerSettings } from "../../engine/text/mod.ts";
import { Announcer } from "./controllers/announcer.ts";
import { attempt } from "./controllers/attempt.ts";
import { Tools } from "./controllers/tools.ts";
import { keepKeys, PictureKeys } from "./controllers/keys.ts";
import { MenuActions } from "./controllers/menu-actions.ts";
import { Painter } from "./controllers/painter.ts";
import type { Player } from "./controllers/player.ts";
import { PointerGestures } from "./controllers/pointer.ts";
import { chart, legend } from "./scoreboard/mod.ts";
import type { Shares } from "./share.ts";
import { type Offers, present } from "./views/buttons.ts";
import { inspector } from "./views/inspector.ts";
import { type Say, translator } from "./views/labels.ts";
import { menu } from "./views/menu.ts";
import { noticeBar } from "./views/messages.ts";
import { type Draft, sliders } from "./views/sliders.ts";
import { stage } from "./views/stage.ts";
import { playButton, type PlayValues, toolbar } from "./views/toolbar.ts";

/** The most points in a line of the chart. */
const CHART_POINTS = 300;

/** The element, as its controls use it. */
export interface DashboardHost extends LitElement {
  paused: boolean;
  speed: unknown;
  tool: unknown;
  view: unknown;
  play(): void;
  pause(): void;
  reset(): unknown;
  toCSV(): string;
}

/** What a subclass of the element may do otherwise. */
export interface DashboardHooks {
  pressSpace(): void;
  share(record: RunRecord): Shares | Promise<Shares>;
  renderInspectorExtras(subject: Subject, frame: Frame): unknown;
}

/** What the element knows when it renders. */
export interface DashboardState {
  /** Missing while the attributes are wrong. */
  settings?: ViewerSettings;
  /** Whether it plays when it is on screen, and whether it has ever been meant to. */
  isOn: boolean;
  canMove: boolean;
  /** Whether a large world is about to open. */
  isOpening: boolean;
  /** What to say above the picture. */
  message: unknown;
}

/** Joins the views to the player: it keeps the state of the controls, and gives each view its values. */
export class Dashboard implements ReactiveController {
  say: Say = translator(undefined);
  readonly #host: DashboardHost;
  readonly #player: Player;
  readonly #hooks: DashboardHooks;
  readonly #painter: Painter;
  readonly #tools: Tools;
  readonly #announcer: Announcer;
  readonly #menu: MenuActions;
  #keys?: PictureKeys;
  #follows = false;
  #inspectorSide: "left" | "right" = "right";
  /** The species that the pointer or the focus is on in the legend. */
  #pointedAt?: string;
  #draft?: Draft;

  constructor(host: DashboardHost, player: Player, hooks: DashboardHooks) {
    const painter = new Painter(host, player);
    const tools = new Tools(player);
    const announcer = new Announcer(host);
    this.#host = host;
    this.#player = player;
    this.#hooks = hooks;
    this.#painter = painter;
    this.#tools = tools;
    this.#announcer = announcer;
    this.#menu = new MenuActions({ host, player, painter, tools, announcer, share: hooks.share });
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#keys || !this.#painter.canvas) return;
    new PointerGestures(this.#painter, this.#tools);
    this.#keys = new PictureKeys(this.#painter, this.#tools, {
      hasWorld: () => this.#player.pictured !== undefined,
      hasSubject: () => this.#player.pictured?.subject !== undefined,
      pressSpace: this.#hooks.pressSpace,
      announceCell: (cell) => {
        const filling = this.#tools.brush?.isFilled(cell) ? this.say(this.#tools.tool) : "";
        this.#announcer.announce(`${cell.join(", ")} ${filling}`);
      },
    });
  }

  /** Forgets all about the last world. */
  startOver(): void {
    this.#painter.picture.startOver();
    this.#tools.spot = undefined;
    this.#pointedAt = undefined;
  }

  /** Call it in an animation frame. It tells whether the picture is still moving. */
  paint(settings: ViewerSettings, stepsPerSecond: number, isStill: boolean): boolean {
    const { view } = settings;
    const highlight = this.#highlight(settings);
    const spot = this.#keys?.showsSpot ? this.#tools.spot : undefined;
    const heatOf = this.#player.frame?.standings.findIndex(({ name }) => name === this.#menu.heatOf);
    const pictureSettings = { view, highlight, stepsPerSecond, isStill, follows: this.#follows, spot };
    return this.#painter.paint(pictureSettings, view === "heat" ? heatOf : undefined);
  }

  render(state: DashboardState): TemplateResult {
    const { settings, message } = state;
    const frame = settings && this.#player.frame;
    const { fit } = this.#painter;
    const hasColumn = fit === "wide" && settings !== undefined && offersOf(settings)("counts", "add", "chart");
    const inspectorFloats = fit !== "free" && !hasColumn;
    this.#tools.tool = settings?.tool ?? "inspect";
    this.#announcer.follow(this.#player.pictured?.subject, this.say);
    const inspection = frame && this.#renderInspector(inspectorFloats);
    const board = frame && present(
      frame.notice && noticeBar(frame.notice),
      settings.sliders.length > 0 && this.#renderSliders(frame, settings),
      !inspectorFloats && inspection,
      ...this.#renderScoreboard(frame, settings),
    );
    const classes = [frame?.profile.ground, fit !== "free" && "boxed", hasColumn && "wide"].filter(Boolean).join(" ");
    return html`
      <div part="frame" class=${classes} @keydown=${keepKeys} @keyup=${keepKeys}>
        ${message} ${this.#renderStage(frame, state, inspectorFloats && inspection)}
        ${frame && this.#renderControls(frame, settings, state)}
        <div class="board">${board}</div>
        <p class="unseen" role="status">${this.#announcer.announcement}</p>
      </div>
    `;
  }

  #highlight({ highlight }: ViewerSettings): string[] {
    return this.#pointedAt ? [this.#pointedAt] : highlight;
  }

  /** Pauses, and goes to a step. */
  #scrub(step: number): void {
    this.#host.paused = true;
    this.#player.seek(Math.max(0, step));
  }

  #playValues({ isOn }: DashboardState): PlayValues {
    const isMoving = isOn || this.#player.goal !== undefined;
    return { say: this.say, isMoving, onPlay: () => this.#host.play(), onPause: () => this.#host.pause() };
  }

  #renderStage(frame: Frame | undefined, state: DashboardState, inspection: unknown): TemplateResult {
    const { goal, isCatchingUp } = this.#player;
    const painter = this.#painter;
    const needsPlayButton = frame && state.canMove && !state.settings!.controls.includes("play");
    return stage({
      frame,
      say: this.say,
      goal,
      isCatchingUp,
      isOpening: state.isOpening,
      hint: this.#tools.erases ? this.say("Erasing") : this.#announcer.warning,
      holdsTouch: painter.picture.camera.zoom > 1 || this.#tools.brush !== undefined,
      isHeard: state.isOn && this.#host.shadowRoot?.activeElement?.localName === "canvas",
      overlays: [needsPlayButton && playButton(this.#playValues(state)), inspection],
      onThemeChange: painter.invalidate,
    });
  }

  #renderControls(frame: Frame, settings: ViewerSettings, state: DashboardState): TemplateResult {
    const host = this.#host;
    const player = this.#player;
    const { palette } = this.#painter.picture;
    const offers = offersOf(settings);
    const bar = toolbar({
      ...this.#playValues(state),
      frame,
      offers,
      position: Math.min(player.goal ?? frame.step, frame.last ?? Infinity),
      speed: settings.speed,
      isMenuOpen: this.#menu.isOpen,
      colorOf(species): string {
        const color = frame.standings.find(({ name }) => name === species)?.color ?? "gray";
        return palette.inkOf(species, color).line;
      },
      onGrab: () => host.paused = true,
      onScrub: (step) => this.#scrub(step),
      onStepBack: () => this.#scrub((player.goal ?? player.frame!.step) - 1),
      onStepForward: () => this.#scrub(player.frame!.step + 1),
      onReset: () => host.reset(),
      onSpeed: (speed) => host.speed = speed,
      onToggleMenu: () => this.#menu.toggle(),
    });
    return html`<div class="deck">${bar}${menu(this.#menu.values(frame, settings, this.say, offers))}</div>`;
  }

  #renderSliders(frame: Frame, { sliders: names }: ViewerSettings): TemplateResult {
    const showDraft = (draft?: Draft): void => {
      this.#draft = draft;
      this.#host.requestUpdate();
    };
    const onSet = async (draft: Draft): Promise<void> => {
      showDraft(draft);
      const change = (): unknown => this.#player.change([["setOption", draft.name, draft.value]]);
      await attempt(change, ({ message }) => this.#announcer.warn(message));
      if (this.#draft === draft) showDraft();
    };
    return sliders({ frame, say: this.say, names, draft: this.#draft, onDrag: showDraft, onSet });
  }

  #renderInspector(floats: boolean): unknown {
    const frame = this.#player.pictured;
    if (!frame?.subject) return nothing;
    const { subject, width } = frame;
    const { camera } = this.#painter.picture;
    // It keeps out of its agent's way, and changes sides only when it has to.
    const offCentre = (subject.trail.at(-1)! % width + 0.5 - camera.x) / camera.columns;
    if (Math.abs(offCentre) > 0.08) this.#inspectorSide = offCentre > 0 ? "left" : "right";
    return inspector({
      subject,
      width,
      say: this.say,
      follows: this.#follows,
      side: floats ? this.#inspectorSide : undefined,
      extras: this.#hooks.renderInspectorExtras(subject, frame),
      onFollow: () => {
        this.#follows = !this.#follows;
        this.#painter.invalidate();
      },
      onClose: () => {
        this.#painter.canvas.focus({ preventScroll: true });
        this.#tools.letGoOfSubject();
      },
    });
  }

  #renderScoreboard(frame: Frame, settings: ViewerSettings): unknown[] {
    const { standings, step, furthest, profile: { ground } } = frame;
    const { say } = this;
    const { picture: { palette }, fit } = this.#painter;
    const offers = offersOf(settings);
    const shared = { standings, palette, say, ground, view: settings.view, highlight: this.#highlight(settings) };
    const onPoint = (species?: string): void => {
      this.#pointedAt = species;
      this.#host.requestUpdate();
    };
    const hasRoomForChart = fit !== "low" || !offers("counts", "add");
    return [
      offers("counts", "add") && legend({
        ...shared,
        showsCounts: offers("counts"),
        contest: frame.contest?.sides,
        leaders: outcomeOf(frame)?.winners,
        onAdd: offers("add") ? (species) => this.#menu.addTen(species, say) : undefined,
        onPoint,
      }),
      offers("chart") && hasRoomForChart && chart({
        ...shared,
        rows: this.#player.history.sample(CHART_POINTS),
        step,
        furthest,
        changes: frame.marks.filter(({ kind }) => kind === "option").map((mark) => ({
          ...mark,
          name: kebab(mark.name),
        })),
        onSeek: offers("timeline") ? (goal) => this.#scrub(goal) : undefined,
      }),
    ];
  }
}

function offersOf({ controls }: ViewerSettings): Offers {
  return (...names) => names.some((name) => controls.includes(name));
}
