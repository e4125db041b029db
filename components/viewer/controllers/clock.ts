import type { ReactiveController, ReactiveControllerHost } from "lit";
import { MAX_STEPS } from "../../../engine/core/world.ts";
import type { Player } from "./player.ts";

/** The milliseconds of stepping in one animation frame, which leaves time to draw. */
const SLICE = 10;

/** With `loop`, a run is over when no count has changed for this many steps. */
const STANDSTILL = 500;
/** The milliseconds for which a looping world shows its outcome. */
const CURTAIN = 700;
/** A longer gap between two frames means that the page was asleep, and is not made up for. */
const LONGEST_GAP = 250;

/** What a clock needs to know of its host. */
export interface Tempo {
  /** Steps a second; 0 while it stands still. */
  speed: number;
  loops: boolean;
}

/** Asks for an animation frame after each update of its host, and for more only while the world plays. */
export class Clock implements ReactiveController {
  readonly #player: Player;
  readonly #tempo: () => Tempo;
  readonly #show: () => void;
  #request = 0;
  #lastTime = 0;
  /** The steps that are due, and the part of one. */
  #owed = 0;
  #overFor = 0;

  /** `show` is called in each frame, after its steps. */
  constructor(host: ReactiveControllerHost, player: Player, tempo: () => Tempo, show: () => void) {
    host.addController(this);
    this.#player = player;
    this.#tempo = tempo;
    this.#show = show;
  }

  hostUpdated(): void {
    this.#request ||= requestAnimationFrame((time) => this.#tick(time));
  }

  #tick(time: number): void {
    const { speed, loops } = this.#tempo(), player = this.#player, { frame } = player, gap = time - this.#lastTime;
    const elapsed = gap < LONGEST_GAP ? gap : 1;
    this.#request = 0;
    this.#lastTime = speed ? time : -Infinity;
    if (speed && frame) {
      const rate = Math.min(speed, MAX_STEPS) / 1000, last = loops ? frame.changedAt + STANDSTILL : MAX_STEPS;
      this.hostUpdated();
      this.#owed = Math.min(this.#owed + elapsed * rate, 1 + LONGEST_GAP * rate);
      if (loops && (frame.ended || frame.step >= last)) this.#overFor += elapsed;
      else if (!player.pending && player.goal === undefined && this.#owed >= 1) {
        this.#overFor = 0;
        player.send({ goal: Math.min(frame.step + Math.floor(this.#owed), last), patience: SLICE, live: true });
        this.#owed %= 1;
      }
      if (this.#overFor > CURTAIN && player.goal === undefined) {
        this.#overFor = this.#owed = 0;
        // In a task of its own, as building a large world takes a while.
        setTimeout(() => player.reseed());
      }
    }
    this.#show();
  }
}
