import type { Direction } from "../../../core/public/mod.ts";
import { Speed } from "../constants.ts";
import { Grazer } from "./grazer.ts";

/** One beat of its light, from dark to the flash and back. */
const GLOW = [...".·∙•✦✸✶*"];
/** How far ahead a neighbour can be, the most pressing first. */
const LEADS = [3, -3, 2, -2, 1];

/**
 * Flashes to a beat of its own, and meets any neighbour's beat halfway. With no leader, the whole meadow falls into
 * step. Beside a toad it holds back its flash, and the others must bring it back into time.
 */
export class Firefly extends Grazer {
  /** Where it is in its beat. */
  phase: number = this.random.int(8);

  override getMove(): Direction {
    const around = this.lookAround();
    const lead = LEADS.find((ahead) => around.includes(GLOW[(this.phase + 8 + ahead) % 8])) ?? 0;
    const wary = this.phase === 4 && around.includes("T");
    if (!wary) this.phase = (this.phase + 9 + Math.ceil(lead / 2)) % 8;
    return super.getMove();
  }

  /** Partners keep time with each other. */
  override onMate(other: Firefly): void {
    this.phase = other.phase;
  }

  getSpeed(): Speed {
    return Speed.MEDIUM;
  }

  override getColor(): string {
    return this.phase > 3 ? "gold" : "olive";
  }

  override toString(): string {
    return GLOW[this.phase];
  }
}
