import { type Constant, constants } from "../core/constants.ts";
import { choice } from "../core/errors.ts";
import { keyed, Purpose } from "../core/turn.ts";

const FIRST_ATTACK = 70712;

/** A way to fight. */
export type Attack = Constant<"Attack">;
/** `POUNCE` beats `ROAR`, which beats `SCRATCH`, which beats `POUNCE`. All three beat `FORFEIT`. */
export const Attack: Readonly<Record<"ROAR" | "POUNCE" | "SCRATCH" | "FORFEIT", Attack>> = /* @__PURE__ */ constants(
  "Attack",
  FIRST_ATTACK,
  "ROAR",
  "POUNCE",
  "SCRATCH",
  "FORFEIT",
);

/** Returns what a species answered, if that is an attack. */
export function checkAttack(answer: unknown): Attack {
  return FIRST_ATTACK + choice(answer, FIRST_ATTACK, 4) as Attack;
}

/** Whether an attack beats a different one. */
export function beats(attack: Attack, other: Attack): boolean {
  // Each of the three beats the one listed before it, in a circle.
  return attack !== Attack.FORFEIT && (other === Attack.FORFEIT || (attack - other + 3) % 3 === 1);
}

/** The coin toss of the fight that this agent starts in this step. */
export function winsToss(attackerId: number): boolean {
  return keyed(attackerId, Purpose.Luck) < 0;
}
