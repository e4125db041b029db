import type { Frame, Scene } from "../../../engine/session/mod.ts";
import type { Point } from "./camera.ts";
import type { PictureSettings } from "./settings.ts";

/** Above this many steps a second, the eye follows no single move or event. */
const FASTEST = 40;
/** In milliseconds: how long a move takes at most, and one animation frame. */
const LONGEST_GLIDE = 280;
const TICK = 1000 / 60;
/** A move of more cells than this is a leap, which is not a glide. */
const LONGEST_MOVE = 4;

export function isWatchable({ isStill, stepsPerSecond }: PictureSettings): boolean {
  return !isStill && stepsPerSecond <= FASTEST;
}

/** The way from one cell to another in cells, over the edge of a torus where that is shorter. None for a leap. */
export function moveBetween(from: number, to: number, { width, height, profile }: Frame): Point | undefined {
  const shortest = (distance: number, around: number): number =>
    profile.edges === "wrap" && around > 2 ? distance - Math.round(distance / around) * around : distance;
  const across = shortest(to % width - from % width, width);
  const down = shortest(Math.floor(to / width) - Math.floor(from / width), height);
  return Math.hypot(across, down) <= LONGEST_MOVE ? [across, down] : undefined;
}

/** Times the glide from the last step's scene to this one's. */
export class Glide {
  /** The scene that the agents come from, if they glide. */
  origin?: Scene;
  #frame?: Frame;
  #began = 0;
  #duration = 1;

  /** Takes the frame that is being shown, and tells whether the run has just moved on to it. */
  follow(frame: Frame, settings: PictureSettings, now: number): boolean {
    const last = this.#frame;
    const isSameRun = last?.seed === frame.seed && last.width === frame.width && last.height === frame.height;
    const steps = isSameRun ? frame.step - last.step : Infinity;
    this.#frame = frame;
    if (!isWatchable(settings) || Math.abs(steps) > 2) this.origin = undefined;
    else if (steps) {
      this.origin = last!.scene;
      this.#began = now - TICK / 2;
      this.#duration = Math.min(LONGEST_GLIDE, 1000 / settings.stepsPerSecond);
    }
    return steps > 0 && steps <= 2;
  }

  /** When the agents are half way, and those who meet touch. */
  get halfTime(): number {
    return this.#began + this.#duration / 2;
  }

  /** From 0 to 1. A move with a rest after it eases in and out; moves that follow at once run together. */
  progress(now: number): number {
    const share = this.origin ? Math.min(1, (now - this.#began) / this.#duration) : 1;
    return this.#duration < LONGEST_GLIDE ? share : share * share * (3 - 2 * share);
  }
}
