import { oneOf, runningCode } from "../../core/mod.ts";
import type { Agent, Snapshot, Traits, World } from "../../mod.ts";
import type { Critter, Scene, SceneOptions } from "../../worlds/course/checking/mod.ts";
import { isActor } from "../sandbox/mod.ts";
import { fail } from "./expect.ts";
import { inheritedMethods, type Loaded, methodsOf } from "./subject.ts";
import { watched } from "./watched.ts";

// Multiples of these two, less their whole parts, cover a square evenly.
const STRIDE_X = 0.7548776662466927;
const STRIDE_Y = 0.5698402909980532;
const MAX_TRIES = 10_000;

/** What one critter has answered, call by call. */
interface Log {
  methods: string[];
  answers: unknown[];
  steps: number[];
}

/** A world in which `species` is the one that is watched. The checks of a world's rules have none. */
export function createScene({ World, classes }: Loaded, species: string, options: SceneOptions): Omit<Scene, "step"> {
  const Species = classes[species];
  const methods = [...inheritedMethods(World.description), ...Species ? methodsOf(Species.prototype) : []];
  const logs = new Map<Agent, Log>();

  function note(agent: Agent, method: string, answer: unknown): void {
    const log = logs.get(agent);
    log?.methods.push(method);
    log?.answers.push(answer);
    log?.steps.push(runningCode()?.step ?? 0);
  }

  /** A person of the city answers with its `facing` too. */
  function noteFacing(agent: Agent): void {
    if (World.description.facing && "facing" in agent) note(agent, "facing", agent.facing);
  }

  const Watched = Species && watched(Species, [...new Set(methods)], {
    born(agent): void {
      logs.set(agent, { methods: [], answers: [], steps: [] });
      noteFacing(agent);
    },
    answered(agent, method, _, answer): void {
      note(agent, method, answer);
      if (method === "act") noteFacing(agent);
    },
  });
  const own = Watched ? { [species]: Watched } : {};
  // The other parts are played by the world's own species. Only actors need their program's, which they find by class.
  const others = Object.entries(classes).filter(([name, Class]) => isActor(Class) || !(name in World.species));
  const world = new World({
    populations: {},
    ...options,
    species: { ...Object.fromEntries(others), ...options.species, ...own },
  });
  const freeCells = spreadCells(world);

  function add({ x, y, ...traits }: Traits & { x?: number; y?: number } = {}): Critter {
    const cell = x === undefined && y === undefined ? freeCells() : { x: x!, y: y! };
    const id = world.place(species, cell.x, cell.y, traits);
    const agent = world.instance(id)!;
    const log = logs.get(agent)!;
    const birth = world.steps;
    return {
      id,
      get history(): Record<string, unknown>[] {
        return historyOf(log, birth);
      },
      get now(): Snapshot | undefined {
        return world.agent(id);
      },
      answers(method): unknown[] {
        oneOf("method", method, [...methods, "facing"], "a method");
        return log.answers.filter((_, index) => log.methods[index] === method);
      },
      ask(method, ...args): unknown {
        if (world.instance(id) !== agent) fail(`it died before step ${world.steps + 1}`);
        return world.ask(id, method, ...args);
      },
    };
  }

  return { world, add };
}

function historyOf({ methods, answers, steps }: Log, birth: number): Record<string, unknown>[] {
  const history: Record<string, unknown>[] = [];
  steps.forEach((step, index) => {
    while (history.length <= step - birth) history.push({});
    history[step - birth][methods[index]] = answers[index];
  });
  return history;
}

/** A function that gives one free cell after another, each far from the last ones. */
export function spreadCells(world: World): () => { x: number; y: number } {
  let tries = 0;
  return () => {
    const limit = tries + MAX_TRIES;
    while (tries < limit) {
      tries++;
      const x = Math.floor(tries * STRIDE_X % 1 * world.width);
      const y = Math.floor(tries * STRIDE_Y % 1 * world.height);
      if (world.ground(x, y) !== "wall" && world.at(x, y).length === 0) return { x, y };
    }
    throw new Error("The scene has no free cell left");
  };
}
