import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { browserNotes } from "./work/storage.ts";

/** The editor's share of the lab's width, in percent. */
const USUAL = 50;
const LEAST = 25;
const MOST = 75;
const KEY_STEP = 5;
const NOTE = "critter-lab-divider";

type Host = ReactiveControllerHost & HTMLElement;

/** The handle between the editor and the world, which a pointer or the arrow keys move. */
export class Divider implements ReactiveController {
  readonly #host: Host;
  #share = clamp(Number(browserNotes.get(NOTE)) || USUAL);

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** Not through a `style` attribute, which a content security policy may forbid. */
  hostUpdated(): void {
    this.#host.shadowRoot!.querySelector<HTMLElement>(".lab")?.style.setProperty("--_share", `${this.#share}%`);
  }

  render(): TemplateResult {
    return html`
      <div part="divider" role="separator" tabindex="0" aria-orientation="vertical" aria-label="The editor's width"
        aria-valuemin=${LEAST} aria-valuemax=${MOST} aria-valuenow=${Math.round(this.#share)}
        @pointerdown=${this.#grab} @pointermove=${this.#drag} @keydown=${this.#press}
        @dblclick=${() => this.#moveTo(USUAL)}></div>
    `;
  }

  readonly #grab = (event: PointerEvent): void => {
    (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly #drag = (event: PointerEvent): void => {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const { left, right, width } = this.#host.getBoundingClientRect();
    const distance = this.#isMirrored ? right - event.clientX : event.clientX - left;
    this.#moveTo(100 * distance / width);
  };

  readonly #press = (event: KeyboardEvent): void => {
    const rightwards = this.#isMirrored ? -KEY_STEP : KEY_STEP;
    const share = this.#share;
    const goal = { ArrowLeft: share - rightwards, ArrowRight: share + rightwards, Home: LEAST, End: MOST }[event.key];
    if (goal === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.#moveTo(goal);
  };

  get #isMirrored(): boolean {
    return getComputedStyle(this.#host).direction === "rtl";
  }

  #moveTo(share: number): void {
    this.#share = clamp(share);
    browserNotes.set(NOTE, `${this.#share}`);
    this.#host.requestUpdate();
  }
}

function clamp(share: number): number {
  return Math.min(MOST, Math.max(LEAST, share));
}
