import { type Constant, constants } from "../core/public/mod.ts";

/** A way to fight. */
export type Attack = Constant<"Attack">;
/** `POUNCE` beats `ROAR`, which beats `SCRATCH`, which beats `POUNCE`. All three beat `FORFEIT`. */
export const Attack: Readonly<Record<"ROAR" | "POUNCE" | "SCRATCH" | "FORFEIT", Attack>> = constants(
  "Attack",
  70712,
  "ROAR",
  "POUNCE",
  "SCRATCH",
  "FORFEIT",
);

/** All four attacks. */
export const ATTACKS: readonly Attack[] = Object.values(Attack);

/** Whether an attack beats another. None beats itself. */
export function beats(attack: Attack, other: Attack): boolean {
  if (other === Attack.FORFEIT) return attack !== Attack.FORFEIT;
  if (attack === Attack.POUNCE) return other === Attack.ROAR;
  if (attack === Attack.ROAR) return other === Attack.SCRATCH;
  return attack === Attack.SCRATCH && other === Attack.POUNCE;
}
