import type { ReactiveController, ReactiveElement } from "lit";
import type { Frame } from "../../../engine/session/mod.ts";
import { Picture, type PictureSettings } from "../picture/mod.ts";
import type { Player } from "./player.ts";

/** In CSS pixels: taller than any box that an element is given. */
const BOUNDLESS = 10_000;
/** A lower box has no room for the chart under a legible picture, and a narrower one none for a column beside it. */
const LOWEST_WITH_CHART = 620;
const NARROWEST_WITH_COLUMN = 960;

/** The room that the element has: all the height that it wants, or a box of some shape. */
export type Fit = "free" | "tall" | "low" | "wide";

/** Draws the picture again when the frame, the settings, the size or the theme has changed, and at no other time. */
export class Painter implements ReactiveController {
  readonly picture: Picture = new Picture();
  fit: Fit = "free";
  readonly #host: ReactiveElement;
  readonly #player: Player;
  #observer?: ResizeObserver;
  #isObserving = false;
  #hasResized = true;
  /** What is on the canvas, unless that is out of date. */
  #painted?: { frame: Frame; settings: string };

  constructor(host: ReactiveElement, player: Player) {
    this.#host = host;
    this.#player = player;
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.#host.renderRoot.querySelector("[part=canvas]")!;
  }

  readonly invalidate = (): void => {
    this.#painted = undefined;
    this.#host.requestUpdate();
  };

  readonly #noticeResize = (): void => {
    this.#hasResized = true;
    this.invalidate();
  };

  hostConnected(): void {
    this.#observer = new ResizeObserver(this.#noticeResize);
    // Zooming the page changes the pixel ratio, and maybe no size.
    addEventListener("resize", this.#noticeResize);
    this.#noticeResize();
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    this.#observer = undefined;
    this.#isObserving = false;
    removeEventListener("resize", this.#noticeResize);
  }

  /** Call it in an animation frame. It tells whether the picture is still moving. */
  paint(settings: PictureSettings, heat: number | undefined): boolean {
    const { picture, canvas } = this;
    const frame = this.#player.pictured;
    if (!this.#observer || !frame || !canvas) return false;
    const painting = { frame, settings: JSON.stringify([settings, heat]) };
    if (this.#painted?.frame === frame && this.#painted.settings === painting.settings) return false;

    if (this.#hasResized) this.#measureBox(canvas.parentElement!);
    const { edition } = picture.palette;
    const isMoving = picture.paint(canvas, frame, settings);
    this.#painted = isMoving ? undefined : painting;
    // The legend and the chart take their colours from the palette.
    if (picture.palette.edition !== edition) this.#host.requestUpdate();
    if (canvas.clientWidth > 0) this.#askFor(picture.wantsDetails, heat);
    return isMoving;
  }

  #askFor(details: boolean, heat: number | undefined): void {
    const { needs } = this.#player;
    this.#player.needs = { details, heat };
    if (details && !needs.details || heat !== needs.heat) this.#player.send({});
  }

  /** Tries how tall the card can get. CSS has no way to ask whether a height was given. */
  #measureBox(stage: HTMLElement): void {
    if (!this.#isObserving) this.#observer!.observe(stage);
    this.#isObserving = true;
    this.#hasResized = false;
    stage.style.minHeight = `${BOUNDLESS}px`;
    const fit = fitFor(stage.parentElement!);
    stage.style.minHeight = "";
    if (fit !== this.fit) this.#host.requestUpdate();
    this.fit = fit;
  }
}

function fitFor({ offsetWidth: width, offsetHeight: height }: HTMLElement): Fit {
  if (height === 0 || height >= BOUNDLESS) return "free";
  if (width >= NARROWEST_WITH_COLUMN && width > 1.4 * height) return "wide";
  return height < LOWEST_WITH_CHART ? "low" : "tall";
}
