import type { ReactiveController } from "lit";
import type { Scene } from "../../../engine/session/protocol.ts";
import { canvasOf, type Panel } from "../views/panel.ts";

/** The smallest cell, in CSS pixels, that `view="auto"` gives a glyph. */
const GLYPH_CELL = 7;

/** Draws the picture again when the scene, the size or the theme has changed, and at no other time. */
export class Painter implements ReactiveController {
  readonly #panel: Panel;
  #observer?: ResizeObserver;
  #watched?: Element;
  /** The scene that is on the canvas. */
  #painted?: Scene;

  constructor(panel: Panel) {
    (this.#panel = panel).element.addController(this);
  }

  readonly invalidate = (): void => {
    this.#painted = undefined;
    this.#panel.element.requestUpdate();
  };

  hostConnected(): void {
    this.#observer = new ResizeObserver(this.invalidate);
    // Zooming the page changes the pixel ratio, and maybe no size.
    addEventListener("resize", this.invalidate);
    this.invalidate();
  }

  hostDisconnected(): void {
    this.#observer!.disconnect();
    removeEventListener("resize", this.invalidate);
    this.#observer = this.#watched = undefined;
  }

  /** Call it in an animation frame. */
  paint(): void {
    const { element, player, picture, settings, ground, heatOf } = this.#panel;
    if (!this.#observer || !settings || !player.frame || this.#painted === player.scene) return;
    const canvas = canvasOf(this.#panel), { view } = settings;
    if (!this.#watched) this.#observer.observe(this.#watched = canvas.parentElement!);
    if (!picture.layOut(canvas, player.frame)) return;
    const hasGlyphs = view === "auto" ? picture.camera.scale / devicePixelRatio >= GLYPH_CELL : view === "glyphs";
    const detail = view === "heat"
      ? player.frame.standings.findIndex(({ name }) => name === heatOf)
      : hasGlyphs
      ? "glyphs"
      : undefined;
    if (player.detail !== (player.detail = detail)) player.send({});
    // The legend and the chart take their colours from the palette.
    if (picture.palette.readTheme(canvas)) element.requestUpdate();
    picture.paint(canvas, player.frame, this.#painted = player.scene!, !!ground);
  }
}
