import type { Point } from "../picture/mod.ts";
import type { Tools } from "./tools.ts";
import type { Painter } from "./painter.ts";

const ARROWS: Record<string, Point> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
/** The keys that each kind of control uses. */
const CONTROL_KEYS: Record<string, RegExp> = {
  button: /^( |Enter)$/,
  input: /^(Arrow|Page|Home|End)/,
  select: /^(?!Tab|Escape)/,
};

/** What the keys need of the element. */
export interface KeyActions {
  hasWorld(): boolean;
  hasSubject(): boolean;
  pressSpace(): void;
  announceCell(cell: Point): void;
}

/** Turns the keys on the picture into tools and zoom. */
export class PictureKeys {
  /** Whether the keyboard has chosen the tool's spot, so that it needs a mark. */
  showsSpot = false;
  readonly #painter: Painter;
  readonly #tools: Tools;
  readonly #actions: KeyActions;

  /** The listeners live and die with the canvas. */
  constructor(painter: Painter, tools: Tools, actions: KeyActions) {
    const { canvas } = painter;
    this.#painter = painter;
    this.#tools = tools;
    this.#actions = actions;
    canvas.addEventListener("keydown", (event) => this.#handle(event));
    canvas.addEventListener("keyup", (event) => this.#handle(event));
    canvas.addEventListener("pointerdown", () => this.#hideSpot());
    canvas.addEventListener("blur", () => this.#hideSpot());
  }

  #hideSpot(): void {
    this.showsSpot = false;
    this.#painter.invalidate();
  }

  #handle(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#actions.hasWorld()) return;
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") action();
    this.#painter.invalidate();
  }

  #actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const tools = this.#tools;
    const { camera } = this.#painter.picture;
    const [x, y] = tools.spot ?? [camera.x, camera.y];
    if (Object.hasOwn(ARROWS, key)) {
      const [east, south] = ARROWS[key].map((part) => part * (shiftKey ? 10 : 1));
      return () => this.#goTo([x + east, y + south]);
    }
    switch (key) {
      case " ":
        return () => this.#actions.pressSpace();
      case "+":
      case "=":
        return () => camera.zoomBy(2, tools.spot);
      case "-":
        return () => camera.zoomBy(0.5);
      case "Enter":
        return () => tools.tap(this.#goTo([x, y]), Infinity);
      case "Escape":
        return this.#actions.hasSubject() ? () => tools.letGoOfSubject() : undefined;
    }
  }

  #goTo(point: Point): Point {
    const cell = this.#tools.pointAt(point);
    this.showsSpot = true;
    this.#painter.picture.camera.reveal(...cell);
    this.#actions.announceCell(cell);
    return cell;
  }
}

/** Keeps the keys that a control uses from the page's own hotkeys. */
export function keepKeys(event: KeyboardEvent): void {
  const { localName } = event.target as Element;
  if (CONTROL_KEYS[localName]?.test(event.key)) event.stopPropagation();
}
