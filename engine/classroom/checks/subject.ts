import { type AgentClass, type Description, type WorldClass, worlds } from "../../mod.ts";
import { membersOf } from "../../languages/program/mod.ts";
import type { Staging } from "../../worlds/course/checking/mod.ts";
import { courses } from "../../worlds/courses.ts";

/** A world and a program's species, as one load made them. */
export interface Loaded {
  World: WorldClass;
  classes: Record<string, AgentClass>;
}

/** The species that is being checked or observed. */
export interface Subject {
  readonly species: string;
  /** Whether its source shows a static field or a top-level variable that changes. */
  readonly hasStaticState: boolean;
  /** Runs the top levels afresh, so that no static field outlives a world. */
  load(seed: number | string): Loaded;
  /** Starts the limits afresh, before a stretch of work. */
  beginLap(): void;
}

/** How the stock world that this one is, or is a variation of, puts critters through situations. */
export function stagingOf({ bases }: Description): Staging | undefined {
  const prototypes = Object.values(bases).map((Base) => Object.create(Base.prototype));
  const stock = Object.keys(worlds).find((name) =>
    Object.values(worlds[name].description.bases).some((Base) => prototypes.some((each) => each instanceof Base))
  );
  return stock ? courses[stock].checks.staging : undefined;
}

/** The methods that a world's species inherit or must write. */
export function inheritedMethods({ bases, required }: Description): string[] {
  return [...new Set([...required, ...Object.values(bases).flatMap(({ prototype }) => methodsOf(prototype))])];
}

/** The names of an object's methods, the inherited ones too. It runs no getter. */
export function methodsOf(object: object): string[] {
  return membersOf(object).filter((name) => {
    let owner = object;
    while (!Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
    return typeof Object.getOwnPropertyDescriptor(owner, name)!.value === "function";
  });
}
