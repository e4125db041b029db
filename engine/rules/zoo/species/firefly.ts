import type { Direction } from "../../../core/constants.ts";
import { Speed } from "../constants.ts";
import { Homebody } from "./homebody.ts";

const BEAT = 12, LIT = 3;

/**
 * Flashes to its own beat. When it sees a flash beside it, it hurries its own and makes that spot its home,
 * so swarms gather and fall into step with no leader.
 */
export class Firefly extends Homebody {
  /** Steps since its last flash began. */
  phase: number = this.random.int(BEAT);

  override getMove(): Direction {
    const dazzled = this.find("✸") !== undefined;
    if (dazzled) this.settleHere();
    this.phase = dazzled && this.phase >= LIT ? 1 : (this.phase + 1) % BEAT;
    return super.getMove();
  }

  override onMate(other: Firefly): void {
    this.phase = other.phase;
    this.settleHere();
  }

  getSpeed(): Speed {
    // In the dark it is hard to catch, and the slower critter wins.
    return this.phase < LIT ? Speed.FAST : Speed.SLOW;
  }

  override getColor(): string {
    return this.phase < LIT ? "gold" : "olive";
  }

  override toString(): string {
    return this.phase < LIT ? "✸" : "•";
  }
}
