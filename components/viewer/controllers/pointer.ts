import { clamp, type Point } from "../picture/mod.ts";
import type { Tools } from "./tools.ts";
import type { Painter } from "./painter.ts";

/** In CSS pixels: how far a click may slip, and how far from an agent it may land. */
const SLIP = 5;
const REACH = 12;

/** Turns the pointer, the wheel and pinches on the picture into tools, zoom and pan. */
export class PointerGestures {
  readonly #painter: Painter;
  readonly #tools: Tools;
  /** Where the pointer went down, or was last seen in a drag. */
  #grip?: PointerEvent;
  #isDrag = false;
  /** The distance between the fingers of a pinch. */
  #span = 0;

  /** The listeners live and die with the canvas. */
  constructor(painter: Painter, tools: Tools) {
    const { canvas } = painter;
    this.#painter = painter;
    this.#tools = tools;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("lostpointercapture", () => this.#lift());
    canvas.addEventListener("click", (event) => this.#click(event));
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    canvas.addEventListener("touchstart", (event) => this.#pinch(event), { passive: false });
    canvas.addEventListener("touchmove", (event) => this.#pinch(event), { passive: false });
  }

  #pointOf({ clientX, clientY }: MouseEvent | Touch): Point {
    return this.#painter.picture.pointAt(this.#painter.canvas, clientX, clientY);
  }

  #press(event: PointerEvent): void {
    this.#grip = event.button === 0 && event.isPrimary ? event : undefined;
    this.#isDrag = false;
    this.#lift();
    // A stroke or a pan goes on outside the picture. Only a real pointer can be captured.
    if (this.#grip && event.isTrusted) this.#painter.canvas.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const grip = this.#grip;
    if (!grip || !event.buttons || event.pointerId !== grip.pointerId) return;
    if (!this.#isDrag && Math.hypot(event.x - grip.x, event.y - grip.y) < SLIP) return;
    const from = this.#pointOf(grip);
    const to = this.#pointOf(event);
    if (this.#tools.brush && !event.shiftKey) this.#tools.stroke(from, to, event.altKey);
    else this.#painter.picture.camera.panBy(from[0] - to[0], from[1] - to[1]);
    this.#grip = event;
    this.#isDrag = true;
    this.#painter.invalidate();
  }

  #click(event: MouseEvent): void {
    const reach = Math.max(0.5, REACH / this.#painter.picture.camera.cellSize);
    // A click has only whole pixels; the pointer had fractions.
    if (!this.#isDrag) this.#tools.tap(this.#pointOf(this.#grip ?? event), reach);
    this.#grip = undefined;
    this.#isDrag = false;
    this.#lift();
  }

  #lift(): void {
    this.#tools.lift();
    this.#painter.invalidate();
  }

  /** A pinch on a touchpad comes as the wheel with Ctrl. */
  #turnWheel(event: WheelEvent): void {
    if (event.ctrlKey) this.#zoom(event, 2 ** (clamp(-event.deltaY, -25, 25) / 50), event);
  }

  #pinch(event: TouchEvent): void {
    const [one, other] = event.touches;
    if (!other) return;
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) + 1;
    this.#zoom(event, event.type === "touchmove" ? span / (this.#span || span) : 1, one);
    this.#span = span;
  }

  #zoom(event: Event, factor: number, at: MouseEvent | Touch): void {
    event.preventDefault();
    this.#painter.picture.camera.zoomBy(factor, this.#pointOf(at));
    this.#painter.invalidate();
  }
}
