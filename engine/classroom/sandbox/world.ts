import { findSpeciesFault } from "../../core/mod.ts";
import {
  capitalized,
  type Program,
  stockTarget,
  type Target,
  targetOf,
  WORLD_NAMES,
} from "../../languages/program/mod.ts";
import * as engine from "../../mod.ts";
import type { AgentClass, WorldClass } from "../../mod.ts";
import { stockWorld } from "../../text/mod.ts";
import type { WorldSource } from "../executor/mod.ts";
import { findDescriptor, LoadError } from "../explain/mod.ts";
import { runProgram, type Surroundings } from "./program.ts";
import { lockDown } from "./realm.ts";
import { BarredActor, createScope, type Offer, type Scope } from "./scope.ts";

/** How to load a program. */
export interface LoadOptions extends Omit<Surroundings, "seed"> {
  /** More names to put in scope. The program can change them, so harden any that outlive this load. */
  globals?: Readonly<Scope>;
  /** The world's species that is being checked, whose behaviour the program may not borrow. */
  withheld?: string;
}

/** How to open a world. What it shares with `LoadOptions` is for the world's own program. */
export interface OpenOptions extends Surroundings, Pick<LoadOptions, "globals"> {
  /** Whether the species that will be loaded are rivals. */
  isContest?: boolean;
}

/** A world for one run: `reset` and `seek` would keep the static fields of its classes. */
export interface OpenWorld {
  World: WorldClass;
  /** What code for it is compiled against. */
  target: Target;
  /** The species that its program has beside the world's own. */
  species: Record<string, AgentClass>;
  /**
   * Runs a program's top level afresh, and returns its species. Keep the `program` object, as its compiled code is
   * reused. Give what this throws to `explain`.
   */
  load(program: Program, options?: LoadOptions): Record<string, AgentClass>;
}

export const NO_ACTORS = "an Actor could simply kill its rivals, so entries must be species that only answer";

/** A stock world, or a user's whose program has just run afresh. Give what this throws to `explain`. */
export function openWorld(source: WorldSource, options: OpenOptions): OpenWorld {
  lockDown();
  const { seed, isContest = false } = options;
  const { species, ...found } = typeof source === "string" ? findStock(source) : define(source, options);
  const offer: Offer = { ...found, isContest };

  function load(program: Program, { globals, withheld, ...rest }: LoadOptions = {}): Record<string, AgentClass> {
    const classes = runProgram(program, { ...createScope(offer, withheld), ...globals }, { ...rest, seed });
    for (const name in classes) verify(name, classes[name], offer.World);
    return classes;
  }

  return { World: offer.World, target: offer.target, species, load };
}

/** Loads a program into the stock world that it was compiled for. */
export function load(program: Program, options: LoadOptions & Pick<Surroundings, "seed">): Record<string, AgentClass> {
  return openWorld(program.rules, options).load(program, options);
}

type Found = Omit<Offer, "isContest"> & Pick<OpenWorld, "species">;

function findStock(name: string): Found {
  return { World: stockWorld(name), target: stockTarget(name), constants: {}, species: {} };
}

/** Runs a program that calls `defineWorld`. If it does so several times, the last counts. */
function define(program: Program, options: OpenOptions): Found {
  let World: WorldClass | undefined;
  const constants: Record<string, Readonly<Record<string, number>>> = {};
  const scope: Scope = {
    ...Object.fromEntries(WORLD_NAMES.map((name) => [name, Reflect.get(engine, name)])),
    ...options.globals,
    defineWorld(definition: never): WorldClass {
      World = engine.defineWorld(definition) as WorldClass;
      return World;
    },
    constants(family: string, first: number, ...members: string[]): object {
      constants[family] = engine.constants(family, first, ...members);
      return constants[family];
    },
  };
  const classes = runProgram(program, scope, options);
  if (!World) {
    const message = "This code defines no world. Call defineWorld({ … }) outside any function.";
    throw new LoadError(message, { severity: "error", message, file: program.origins.find(Boolean)?.[0] });
  }
  const { description } = World;
  const known: unknown[] = [...Object.values(description.species), ...Object.values(description.bases)];
  const others = Object.entries(classes).filter(([, Class]) => !known.includes(Class))
    .filter(([name, Class]) => !Object.hasOwn(description.species, name) && !findSpeciesFault(description, Class));
  const target = targetOf(World, { constants, supplied: program.supplied });
  return { World, target, constants, species: Object.fromEntries(others) };
}

/** The world would refuse such a class too, but as a wrong option, with no file and line. */
function verify(species: string, Species: unknown, { description }: WorldClass): void {
  // An entry's other classes are no concern of the contest, which refuses an Actor if it is the one entered.
  if (isBarred(Species)) return;
  const fault = findSpeciesFault(description, Species);
  if (fault) throw refusal(species, fault.reason, fault.method);
}

/** Whether a class that was loaded for a contest was written as an `Actor`. */
export function isBarred(Species: unknown): boolean {
  return findDescriptor(Species, "prototype")?.value instanceof BarredActor;
}

export function refusal(species: string, reason: string, method?: string): LoadError {
  const message = `${capitalized(species)} ${reason}.`;
  return new LoadError(message, { severity: "error", message, species, ...method && { method } });
}
