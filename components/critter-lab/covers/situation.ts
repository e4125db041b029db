import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Moment, Replay, Sight } from "../../../engine/classroom/checks/data/mod.ts";
import { capitalized } from "../../../engine/languages/mod.ts";
import { keepKeys, theme } from "../../viewer/mod.ts";
import { cardStyles } from "../views/card-styles.ts";
import { iconButton } from "../views/icons.ts";
import { board, type Side } from "./board.ts";
import { situationStyles } from "./situation-styles.ts";

/** The milliseconds for which a moment shows, and for which a long replay lasts in all. */
const MOMENT_TIME = 700;
const LONGEST_TIME = 5000;
const CAPTIONS: Record<Side, string> = { actual: "Yours", expected: "Expected" };

/** Plays the situation in which a check failed, with the student's critter beside the expected one. */
export class SituationPlayer extends LitElement {
  static override styles: CSSResultGroup = [theme, cardStyles, situationStyles];
  static override properties: PropertyDeclarations = { replay: {}, message: {}, index: { state: true } };

  declare replay: Replay;
  /** What the check says is wrong. */
  declare message: string;
  /** The moment that is shown. */
  declare index: number;
  #timer?: ReturnType<typeof setTimeout>;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("replay")) return;
    if (matchMedia("(prefers-reduced-motion)").matches) this.#show(this.#last);
    else this.#playFrom(0);
  }

  protected override render(): TemplateResult {
    const { index } = this;
    const moment = this.replay.moments[index];
    return html`
      <div class="card" @keydown=${keepKeys} @keyup=${keepKeys}>
        <div class="boards">${this.#renderSide("actual")}${this.#renderSide("expected")}</div>
        <div class="story">
          <p><b>${moment.step ? `Step ${moment.step}` : "At birth"}</b> <span class="muted">${tell(moment)}</span></p>
          <p class="message" role="status">${index === this.#last ? capitalized(this.message) : nothing}</p>
        </div>
        <div class="row transport">
          ${iconButton("again", "Play it again", () => this.#playFrom(0))}
          ${iconButton("previous", "The step before", () => this.#show(index - 1))}
          <input type="range" aria-label="Moment" aria-valuetext="step ${moment.step}" max=${this.#last}
            .valueAsNumber=${index} @input=${(event: Event) =>
              this.#show((event.target as HTMLInputElement).valueAsNumber)}>
          ${iconButton("next", "The next step", () => this.#show(index + 1))}
        </div>
      </div>
    `;
  }

  #renderSide(side: Side): TemplateResult {
    const { moments, aspect } = this.replay;
    const { answer } = moments[this.index][side];
    return html`
      <figure class="${side} ${this.index === this.#last ? "parted" : ""}">
        <figcaption>${CAPTIONS[side]}</figcaption>
        ${board(moments, side, this.index)}
        <p class="answer">${answer ? html`<span class="muted">${aspect}</span> <code>${answer}</code>` : nothing}</p>
      </figure>
    `;
  }

  get #last(): number {
    return this.replay.moments.length - 1;
  }

  #show(index: number): void {
    clearTimeout(this.#timer);
    this.index = Math.max(0, Math.min(index, this.#last));
  }

  #playFrom(index: number): void {
    this.#show(index);
    if (index === this.#last) return;
    this.#timer = setTimeout(() => this.#playFrom(index + 1), Math.min(MOMENT_TIME, LONGEST_TIME / this.#last));
  }
}

/** "lion to the north · eats" */
function tell({ around, events }: Moment): string {
  return [...around.map((sight) => `${sight.name} ${whereIs(sight)}`), ...events].join(" · ");
}

function whereIs({ dx, dy }: Sight): string {
  const words = [dy && (dy < 0 ? "north" : "south"), dx && (dx < 0 ? "west" : "east")].filter(Boolean);
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  if (!distance) return "on its cell";
  return `${distance > 1 ? `${distance} cells ` : ""}to the ${words.join("-")}`;
}
