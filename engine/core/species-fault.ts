import { Actor } from "./actor.ts";
import type { AgentClass } from "./agent.ts";
import type { Description } from "./description.ts";
import { fail, shaped } from "./errors.ts";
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
  const allowsActors = Object.values(bases).some((Base) => prototypesFrom(Base.prototype).includes(Actor.prototype));
  if (lineage.includes(Actor.prototype) && !allowsActors) {
    return { reason: "must not be an Actor: in this world, species only answer and the rules decide" };
  }
  for (const method of required) {
    if (lineage.some((each) => Object.hasOwn(each, method))) continue;
    const others = lineage.flatMap(Object.getOwnPropertyNames).filter((name) => !required.includes(name));
    const slip = closest(method, others);
    if (slip) return { reason: `needs a method ${method}(), not ${slip}()`, method };
  }
}

/** A world's own species and those that a user adds, by their lower-case names. */
export function withSpecies(
  description: Description,
  added: Readonly<Record<string, AgentClass>>,
): Record<string, AgentClass> {
  const entries = Object.entries(shaped("species", added)).map(([name, Class]): [string, AgentClass] => {
    const fault = findSpeciesFault(description, Class);
    if (fault) fail("species", `${name} ${fault.reason}`);
    return [name.toLowerCase(), Class];
  });
  return { ...description.species, ...Object.fromEntries(entries) };
}

function prototypesFrom(start: unknown): object[] {
  const prototypes: object[] = [];
  for (let each = start; each && each !== Object.prototype; each = Object.getPrototypeOf(each)) prototypes.push(each);
  return prototypes;
}
