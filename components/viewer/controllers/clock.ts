import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Frame, isLarge } from "../../../engine/session/mod.ts";
import { MAX_STEPS } from "../../../engine/text/mod.ts";
import type { Player } from "./player.ts";

/** The milliseconds of stepping in one animation frame, which leaves time to draw. */
const SLICE = 10;
/** With `loop`, a run is over when no count has changed for this many steps. */
const STANDSTILL = 500;
/** The milliseconds for which a looping world shows its outcome. */
const CURTAIN = 700;
/** A longer gap between two frames means that the page was asleep, and is not made up for. */
const LONGEST_GAP = 250;

/** What a clock needs of its host. */
export interface Timed {
  /** Steps a second; 0 while it stands still. */
  speed(): number;
  loops(): boolean;
  /** Called in each animation frame, after its steps. It tells whether the picture is still moving. */
  show(): boolean;
}

/** Asks for an animation frame after each update of its host, and for more only while something moves. */
export class Clock implements ReactiveController {
  readonly #player: Player;
  readonly #timed: Timed;
  #request = 0;
  #lastTime = 0;
  /** The steps that are due, and the part of one. */
  #owed = 0;
  /** The milliseconds for which a looping world has been over. */
  #overFor = 0;

  constructor(host: ReactiveControllerHost, player: Player, timed: Timed) {
    this.#player = player;
    this.#timed = timed;
    host.addController(this);
  }

  hostUpdated(): void {
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((time) => this.#tick(time));
  }

  #tick(time: number): void {
    const speed = this.#timed.speed();
    const { frame } = this.#player;
    const gap = time - this.#lastTime;
    this.#request = 0;
    this.#lastTime = speed > 0 ? time : -Infinity;
    if (speed > 0 && frame) {
      this.#requestFrame();
      const elapsed = gap < LONGEST_GAP ? gap : 1;
      this.#owe(speed, elapsed);
      // A large world steps in a task of its own, once its last step has been kept and drawn.
      if (!isLarge(populationOf(frame), frame.width * frame.height)) this.#play(elapsed);
      else if (!frame.isUnfinished) setTimeout(() => this.#play(elapsed));
    }
    if (this.#timed.show()) this.#requestFrame();
  }

  #owe(speed: number, elapsed: number): void {
    const stepsPerMillisecond = Math.min(speed, MAX_STEPS) / 1000;
    this.#owed = Math.min(this.#owed + elapsed * stepsPerMillisecond, 1 + LONGEST_GAP * stepsPerMillisecond);
  }

  #play(elapsed: number): void {
    const player = this.#player;
    const { frame } = player;
    if (!frame || this.#timed.speed() === 0 || player.pending || player.goal !== undefined) return;
    const loops = this.#timed.loops();
    const last = frame.last ?? (loops ? frame.changedAt + STANDSTILL : MAX_STEPS);
    if (loops && (frame.ended || frame.step >= last)) return this.#awaitNextRun(elapsed);
    if (this.#owed < 1) return;
    this.#overFor = 0;
    player.send({ goal: Math.min(frame.step + Math.floor(this.#owed), last), patience: SLICE, live: true });
    this.#owed %= 1;
  }

  #awaitNextRun(elapsed: number): void {
    this.#overFor += elapsed;
    if (this.#overFor <= CURTAIN) return;
    this.#overFor = 0;
    this.#owed = 0;
    // In a task of its own, as building a large world takes a while.
    setTimeout(() => this.#player.reseed());
  }
}

function populationOf({ standings }: Frame): number {
  return standings.reduce((sum, { alive }) => sum + alive, 0);
}
