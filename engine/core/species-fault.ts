import type { Description } from "./description.ts";
import { closest } from "./spelling.ts";

/** Why a class cannot be a species. */
export interface SpeciesFault {
  /** The end of a sentence that begins with the species' name. */
  reason: string;
  /** The method that it lacks, if that is the fault. */
  method?: string;
}

/**
 * What keeps a class from being a species of this world, if anything. It runs none of the class's code. A method may be
 * a field that holds a function, so one that is simply missing shows only when the first agent is built.
 */
export function findSpeciesFault(
  { bases, required }: Pick<Description, "bases" | "required">,
  Class: unknown,
): SpeciesFault | undefined {
  const prototype: unknown = typeof Class === "function" && Object.getOwnPropertyDescriptor(Class, "prototype")?.value;
  const lineage = prototypesFrom(prototype);
  if (!Object.values(bases).some((Base) => lineage.includes(Base.prototype))) {
    return { reason: `must be a class that extends ${Object.keys(bases).join(" or ")}` };
  }
  const members = lineage.flatMap(Object.getOwnPropertyNames);
  for (const method of required) {
    const others = members.filter((name) => !required.includes(name));
    const slip = members.includes(method) ? undefined : closest(method, others);
    if (slip) return { reason: `needs a method ${method}(), not ${slip}()`, method };
  }
}

function prototypesFrom(start: unknown): object[] {
  const prototypes: object[] = [];
  for (let each = start; each && each !== Object.prototype; each = Object.getPrototypeOf(each)) prototypes.push(each);
  return prototypes;
}
