import { html, LitElement, nothing, type TemplateResult } from "lit";
import { type Frame, History, openRecording, type Playback, type Recording } from "../../../engine/session/mod.ts";
import { Picture } from "../../viewer/picture/mod.ts";
import type { Game, Meeting } from "../data.ts";
import { resultOf, roundOf } from "../games.ts";
import { paceOf } from "./pace.ts";
import { scoreboard } from "./score.ts";
import { BYSTANDER_COLOR, teamColors } from "./teams.ts";

/** In milliseconds: the look at the teams before they start, and the most that one animation frame may count for. */
const LINE_UP = 1200;
const LONGEST_TICK = 100;

/** One match on the projector. It plays once, as soon as it is in the page. */
export class PresentedMatch extends LitElement {
  isPaused = false;
  readonly #game: Game;
  readonly #meeting?: Meeting;
  /** By seat. */
  readonly #colors: string[];
  /** The colour of each species. */
  readonly #teams = new Map<string, string>();
  readonly #playback?: Playback;
  readonly #picture = new Picture();
  /** The speed at each step. */
  readonly #pace: number[] = [0];
  #frame?: Frame;
  /** The step, with a fraction for the time since it. */
  #position = 0;
  #age = 0;
  #lastTick?: number;
  #request = 0;

  /** A match that was forfeited before it began has no recording. */
  constructor(game: Game, meeting?: Meeting, recording?: Recording) {
    super();
    this.#game = game;
    this.#meeting = meeting;
    const order = (meeting ?? game).sides;
    const colors = teamColors(order);
    this.#colors = game.sides.map((entrant) => colors[order.indexOf(entrant)]);
    if (!recording) return;
    this.#playback = openRecording(recording);
    for (const name of this.#playback.species) {
      this.#teams.set(name, this.#colors[recording.contest!.sides.indexOf(name)] ?? BYSTANDER_COLOR);
    }
    const history = new History();
    history.gather(this.#playback.frameAt(this.#playback.length));
    this.#pace = paceOf(history.sample(Infinity), this.#playback.profile.speed);
    this.#goTo(0);
  }

  get isOver(): boolean {
    return this.#position >= this.#pace.length - 1;
  }

  finish(): void {
    this.#goTo(Infinity);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#playback) this.#request = requestAnimationFrame(this.#tick);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    cancelAnimationFrame(this.#request);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const game = this.#game;
    const meeting = this.#meeting;
    const frame = this.#frame;
    const { isOver } = this;
    const stage = meeting ? `${roundOf(meeting)}, match ${meeting.games.indexOf(game) + 1}` : "Free-for-all";
    const isHurried = !isOver && this.#speed > 2 * this.#pace[0];
    return html`
      ${scoreboard({ game, meeting, frame, isOver, colors: this.#colors, palette: this.#picture.palette })}
      <div part="frame" class=${frame?.profile.ground ?? ""}>
        ${frame ? html`<canvas role="img" aria-label=${stage}></canvas>` : nothing}
        <p class="result" role="status" .style=${`--team: ${this.#colors[game.winner!] ?? "gray"}`}>${isOver
          ? resultOf(game)
          : nothing}</p>
      </div>
      <p class="clock">${stage} · step ${frame?.step ?? 0} <span>${isHurried ? "▸▸" : ""}</span></p>
    `;
  }

  get #speed(): number {
    return this.isPaused || this.isOver || this.#age < LINE_UP ? 0 : this.#pace[Math.floor(this.#position)];
  }

  #goTo(position: number): void {
    this.#position = Math.min(position, this.#pace.length - 1);
    const step = Math.floor(this.#position);
    if (!this.#playback || step === this.#frame?.step) return;
    this.#frame = this.#playback.frameAt(step);
    this.requestUpdate();
  }

  readonly #tick = (now: number): void => {
    const elapsed = Math.min(LONGEST_TICK, now - (this.#lastTick ?? now));
    const { edition } = this.#picture.palette;
    this.#lastTick = now;
    this.#age += elapsed;
    this.#goTo(this.#position + this.#speed * elapsed / 1000);
    this.#picture.paint(this.querySelector("canvas")!, this.#frame!, {
      view: "auto",
      highlight: [],
      teams: this.#teams,
      stepsPerSecond: this.#speed,
      isStill: matchMedia("(prefers-reduced-motion)").matches,
    });
    if (edition !== this.#picture.palette.edition) this.requestUpdate();
    this.#request = requestAnimationFrame(this.#tick);
  };
}
