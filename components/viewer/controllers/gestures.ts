import { Bit } from "../../../engine/core/grid.ts";
import { clamp } from "../picture/camera.ts";
import { attempt, type Panel } from "../views/panel.ts";
import { cellOf } from "../picture/picture.ts";

/** In CSS pixels: how far a click may slip, and how far from an agent it may land. */
const SLIP = 5, REACH = 12;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** Turns the pointer, the wheel and the keys on the picture into tools, zoom and pan. */
export class Gestures {
  readonly #panel: Panel;
  /** Where the pointer went down, or was last seen in a drag. */
  #grip?: PointerEvent;
  #isDrag = false;
  /** The ground that this drag lays. */
  #brush = "";
  #pinch = 0;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  /** The listeners live and die with the canvas. */
  attach(canvas: HTMLCanvasElement): void {
    const panel = this.#panel, { picture, picture: { camera } } = panel;
    /** A point of the screen, as a point of the world. The box has any CSS transform in it. */
    const toWorld = ({ clientX, clientY }: MouseEvent | Touch): [number, number] => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return [
        camera.firstX + (clientX - x) / width * camera.columns,
        camera.firstY + (clientY - y) / height * camera.lines,
      ];
    };
    const zoom = (event: Event, factor: number, at: MouseEvent | Touch): void => {
      event.preventDefault();
      camera.zoomBy(factor, toWorld(at));
      panel.revise();
    };
    canvas.onpointerdown = (event) => {
      this.#grip = event.button || !event.isPrimary ? undefined : event;
      this.#isDrag = picture.showsSpot = false;
    };
    canvas.onpointermove = (event) => {
      const grip = this.#grip;
      if (!grip || !event.buttons || !this.#isDrag && Math.hypot(event.x - grip.x, event.y - grip.y) < SLIP) return;
      const [fromX, fromY] = toWorld(grip), [x, y] = toWorld(event), length = Math.hypot(x - fromX, y - fromY);
      if (panel.settings?.tool === panel.ground && !event.shiftKey) {
        for (let gone = 0; gone <= length; gone += 0.5) {
          const share = gone && gone / length;
          this.#use(fromX + (x - fromX) * share, fromY + (y - fromY) * share, 0, this.#isDrag || gone > 0);
        }
      } else {
        camera.x += fromX - x;
        camera.y += fromY - y;
      }
      this.#grip = event;
      this.#isDrag = true;
      panel.revise();
    };
    canvas.onclick = (event) => {
      // A click has only whole pixels; the pointer had fractions.
      if (!this.#isDrag) {
        this.#use(...toWorld(this.#grip ?? event), Math.max(0.5, REACH * devicePixelRatio / camera.scale));
      }
      this.#grip = undefined;
      this.#isDrag = false;
    };
    canvas.onpointerleave = () => this.#grip = undefined;
    // A pinch on a touchpad comes as the wheel with Ctrl.
    canvas.onwheel = (event) => void (event.ctrlKey && zoom(event, 2 ** (clamp(-event.deltaY, -25, 25) / 50), event));
    const pinch = (event: TouchEvent): void => {
      const [one, other] = event.touches;
      if (!other) return;
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) + 1;
      zoom(event, event.type === "touchmove" ? span / (this.#pinch || span) : 1, one);
      this.#pinch = span;
    };
    canvas.addEventListener("touchstart", pinch, { passive: false });
    canvas.addEventListener("touchmove", pinch, { passive: false });
    canvas.onkeydown = canvas.onkeyup = (event) => {
      const action = !(event.ctrlKey || event.metaKey || event.altKey) && panel.player.frame && this.#actionFor(event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "keydown") action();
      panel.revise();
    };
    canvas.onblur = () => {
      picture.showsSpot = false;
      panel.revise();
    };
  }

  #actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | false | undefined {
    const panel = this.#panel, { picture, picture: { camera }, player } = panel, way = ARROWS.indexOf(key);
    const [x, y] = picture.spot ?? [camera.x, camera.y], stride = shiftKey ? 10 : 1;
    const goTo = (x: number, y: number): void => {
      const spot = this.#choose(x, y);
      picture.showsSpot = true;
      camera.reveal(...spot);
      panel.notice = `${spot.join(", ")} ${this.#isFilled(...spot) ? panel.say(panel.ground!) : ""}`;
    };
    if (way >= 0) return () => goTo(x + [0, stride, 0, -stride][way], y + [-stride, 0, stride, 0][way]);
    const zoomIn = (): void => camera.zoomBy(2, picture.spot);
    return {
      " ": panel.pressSpace,
      "+": zoomIn,
      "=": zoomIn,
      "-": () => camera.zoomBy(0.5),
      Enter: () => {
        goTo(x, y);
        this.#use(x, y, Infinity);
      },
      Escape: player.frame!.subject && (() => player.send({ choose: [0, 0, -1] })),
    }[key];
  }

  #choose(x: number, y: number): [number, number] {
    const { picture, player: { frame } } = this.#panel;
    return picture.spot = [clamp(x | 0, 0, frame!.width - 1), clamp(y | 0, 0, frame!.height - 1)];
  }

  #isFilled(x: number, y: number): boolean {
    const { frame, scene } = this.#panel.player;
    return (scene!.ground[cellOf(frame!, x, y)] & Bit.Ground) > 0;
  }

  /** Uses the tool at a point of the world. A stroke of ground goes on as it began: laying it, or erasing it. */
  #use(pointX: number, pointY: number, reach: number, isStroke = false): void {
    const panel = this.#panel, { player, settings } = panel;
    if (!player.frame) return;
    const [x, y] = this.#choose(pointX, pointY), { tool } = settings!, isFilled = this.#isFilled(x, y);
    if (!isStroke) this.#brush = isFilled ? "open" : tool;
    // A cell that is taken refuses the tool, and that needs no message.
    attempt(async () => {
      if (tool === "inspect") {
        await player.send({ choose: [x, y, reach] });
        const { subject } = player.frame!;
        panel.revise({ notice: subject && `${panel.say(subject.species)} ${subject.id}` });
      } else if (tool !== panel.ground) await player.change("place", tool, x, y);
      else if (isFilled === (this.#brush === "open")) await player.change("setGround", x, y, this.#brush);
    });
  }
}

/** Keeps the keys that a control uses from the page's own hotkeys. */
export function keepKeys(event: KeyboardEvent): void {
  const { localName } = event.target as Element;
  const used = { button: /^( |Enter)$/, input: /^(Arrow|Page|Home|End)/, select: /^(?!Tab|Escape)/ }[localName];
  if (used?.test(event.key)) event.stopPropagation();
}
