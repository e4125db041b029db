import { Human } from "./human.ts";

const SPRAY_STEPS = 4, REFILL_STEPS = 30;

/**
 * A human with a canister of cure. It charges at a zombie that it sees, spraying; then it has to refill,
 * and flees like anyone else. It can be bitten at any time.
 */
export class Medic extends Human {
  /** Steps until the canister is full again. */
  refill = 0;

  /** While this is true, zombies on its cell or next to it become human, before they can bite. */
  get spraying(): boolean {
    return this.refill > REFILL_STEPS;
  }

  override act(): number {
    if (this.refill > 0) this.refill--;
    else if (this.sees("zombie")) this.refill = REFILL_STEPS + SPRAY_STEPS;
    return this.spraying ? 1 : super.act();
  }

  override getColor(): string {
    return this.refill > 0 && !this.spraying ? "steelblue" : "cyan";
  }

  override toString(): string {
    return "+";
  }
}
