import { Human } from "./human.ts";

const REFILL_STEPS = 100;

/**
 * A human with one dose of cure, who runs at any zombie that it sees. Those that it cures become medics too.
 * Until it has a new dose it flees, and can be bitten, like anyone else: stragglers are cured, but a horde gets through.
 */
export class Medic extends Human {
  /** Steps until it has a dose again. */
  refill = 0;

  override act(): number {
    if (this.refill > 0) this.refill--;
    return this.refill === 0 && this.sees("zombie") ? 2 : super.act();
  }

  /** Asked when zombies are on its cell or next to it, just before they bite. If it answers true, they are cured. */
  cure(): boolean {
    if (this.refill > 0) return false;
    this.refill = REFILL_STEPS;
    return true;
  }

  override getColor(): string {
    return this.refill > 0 ? "steelblue" : "cyan";
  }

  override toString(): string {
    return "+";
  }
}
