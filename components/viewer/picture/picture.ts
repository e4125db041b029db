import type { Frame } from "../../../engine/session/mod.ts";
import { Backdrop } from "./backdrop.ts";
import { Latest } from "./cache.ts";
import { Camera, type Point, type Viewport } from "./camera.ts";
import { Crowd } from "./crowd.ts";
import { Density } from "./density.ts";
import { Effects } from "./effects.ts";
import { Glide, isWatchable } from "./motion.ts";
import { middleOfCell, paintRing, paintSpot, paintTrail } from "./overlays.ts";
import { Palette } from "./palette.ts";
import { chooseTreatment, type PictureSettings, type Treatment } from "./settings.ts";
import { Stage } from "./stage.ts";
import { Stamps } from "./stamps.ts";

/** A camera that begins to follow zooms in until a cell is this wide, in CSS pixels. */
const FOLLOWED_CELL = 22;
const LEAST_FOLLOWING_ZOOM = 2;
/** The share of the way to its agent that a following camera goes in one animation frame. */
const CAMERA_PULL = 0.14;

/** Draws frames on a canvas, and the motion from one to the next. */
export class Picture {
  readonly camera: Camera = new Camera();
  readonly palette: Palette = new Palette();
  /** Whether the agents were last drawn large enough to show glyphs, facings and postures. */
  wantsDetails = false;
  readonly #backdrop = new Backdrop(this.palette);
  readonly #stamps = new Latest<Stamps>();
  readonly #crowd = new Latest<Crowd>();
  #stage = new Stage();
  #glide = new Glide();
  #effects = new Effects();
  #lastFrame?: Frame;
  #density = new Density();
  #wasFollowing = false;

  /** Forgets all about the last world. */
  startOver(): void {
    this.camera.zoom = 1;
    this.palette.forgetSpecies();
    this.#stage = new Stage();
    this.#glide = new Glide();
    this.#effects = new Effects();
    this.#lastFrame = undefined;
    this.#density = new Density();
  }

  /** A point of the screen as a point of the world, in cells. The canvas's box has any CSS transform in it. */
  pointAt(canvas: HTMLCanvasElement, clientX: number, clientY: number): Point {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const { camera } = this;
    return [
      camera.x + ((clientX - x) / width - 0.5) * camera.columns,
      camera.y + ((clientY - y) / height - 0.5) * camera.rows,
    ];
  }

  /**
   * Sizes the canvas to its parent, and draws a frame that has a scene. Returns whether something is still moving: if
   * so, call it again in the next animation frame.
   */
  paint(canvas: HTMLCanvasElement, frame: Frame, settings: PictureSettings, now: number = performance.now()): boolean {
    if (!this.#layOut(canvas, frame, settings)) return false;
    const isPanning = this.#aim(frame, settings);
    const view = this.camera.viewport;
    this.palette.readTheme(canvas);
    this.#takeIn(frame, settings, view, now);

    const treatment = chooseTreatment(frame, settings.view, view, this.#density);
    this.wantsDetails = treatment.manner === "token" || treatment.manner === "sprite";
    const progress = treatment.manner ? this.#glide.progress(now) : 1;
    const context = canvas.getContext("2d")!;
    context.setTransform(1, 0, 0, 1, -view.left, -view.top);
    this.#draw(context, frame, settings, treatment, progress, now);
    return isPanning || progress < 1 || this.#effects.isBusy;
  }

  /** Tells whether there is any room. A camera that begins to follow zooms in, if it shows the whole world. */
  #layOut(canvas: HTMLCanvasElement, { width, height, subject }: Frame, settings: PictureSettings): boolean {
    const { camera } = this;
    if (!this.#stage.layOut(canvas, camera, width, height)) return false;
    const follows = !!settings.follows && subject !== undefined;
    if (follows && !this.#wasFollowing && camera.zoom === 1) {
      camera.zoomBy(Math.max(FOLLOWED_CELL / camera.cellSize, LEAST_FOLLOWING_ZOOM));
      this.#stage.layOut(canvas, camera, width, height);
    }
    this.#wasFollowing = follows;
    return true;
  }

  /** Turns the camera to the inspected agent, and tells whether it is still on its way. */
  #aim({ subject, width }: Frame, settings: PictureSettings): boolean {
    const cell = subject?.trail.at(-1);
    if (cell === undefined) return false;
    const x = cell % width;
    const y = Math.floor(cell / width);
    if (settings.follows) return this.camera.approach([x + 0.5, y + 0.5], isWatchable(settings) ? CAMERA_PULL : 1);
    if (cell !== this.#lastFrame?.subject?.trail.at(-1)) this.camera.reveal(x, y);
    return false;
  }

  /** Notes what is new in a frame: colours, moves and events. */
  #takeIn(frame: Frame, settings: PictureSettings, view: Viewport, now: number): void {
    const hasMovedOn = this.#glide.follow(frame, settings, now);
    const hasJumped = !hasMovedOn && frame.step !== this.#lastFrame?.step;
    if (frame.scene !== this.#lastFrame?.scene) {
      this.palette.observe(frame, settings.teams);
      this.#density.observe(frame);
    }
    this.#lastFrame = frame;
    this.#effects.expire(hasJumped || !isWatchable(settings) ? Infinity : now);
    if (hasMovedOn && isWatchable(settings)) {
      this.#effects.add(frame, this.#glide.origin, view, this.palette, this.#glide.halfTime);
    }
  }

  #draw(
    context: CanvasRenderingContext2D,
    frame: Frame,
    settings: PictureSettings,
    treatment: Treatment,
    progress: number,
    now: number,
  ): void {
    const view = this.camera.viewport;
    const { subject, standings } = frame;
    const { manner, diameter } = treatment;
    const highlight = settings.highlight.filter((species) => standings.some(({ name }) => name === species));
    const crowd = this.#crowdFor(frame, view, treatment, highlight);
    const effectScene = { view, diameter, highlight, now };
    const subjectAt = subject &&
      (subject.alive && crowd.locate(subject.id, progress) || middleOfCell(subject.trail.at(-1)!, view));

    this.#backdrop.paint(context, {
      frame,
      view,
      hasAgents: this.#density.overall > 0,
      holdsAgents: !manner,
      highlight,
    });
    context.strokeStyle = this.palette.accent;
    if (subjectAt) paintTrail(context, subject, subjectAt, view);
    this.#effects.paint(context, "beneath", effectScene);
    crowd.paint(context, progress);
    this.#effects.paint(context, "above", effectScene);
    if (subjectAt) paintRing(context, subject.alive, subjectAt, diameter * 0.8, view.pixel);
    if (settings.spot) paintSpot(context, settings.spot, view);
  }

  #crowdFor(frame: Frame, view: Viewport, treatment: Treatment, highlight: string[]): Crowd {
    const { origin } = this.#glide;
    const stamps = this.#stamps.get([this.palette.edition], () => new Stamps(this.palette));
    const region = [view.firstX, view.firstY, view.columns, view.rows, view.cell];
    return this.#crowd.get(
      [frame.scene, origin, stamps, treatment.manner, treatment.diameter, ...region, ...highlight],
      () => new Crowd({ ...treatment, frame, origin, view, highlight, stamps }),
    );
  }
}
