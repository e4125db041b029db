import type { AgentClass } from "../../core/agent.ts";
import { oneOf } from "../../core/errors.ts";
import type { Traits, WorldOptions } from "../../core/options.ts";
import { slotOf } from "../../core/population.ts";
import { host, prompt } from "../../core/run.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { turn } from "../../core/turn.ts";
import type { World } from "../../core/world.ts";
import { worlds } from "../../worlds/worlds.ts";
import { methodNames } from "../../languages/names.ts";
import { intercept } from "../sandbox/intercept.ts";
import { fail } from "./expect.ts";

/** A world's options, its own included. */
export type SceneOptions = WorldOptions & Record<string, unknown>;

/** One of the student's critters, as its world has seen it. */
export interface Critter {
  readonly id: number;
  /** What each method last answered: at its birth, then in each step of its life. */
  readonly history: Record<string, unknown>[];
  /** It as it is now, or undefined once it has died. */
  readonly now: Snapshot | undefined;
  /** All that the world has had from one of its methods so far. */
  answers(method: string): unknown[];
  /** Calls a method between two steps, as the world would in its turn. */
  ask(method: string, argument?: unknown): unknown;
}

/** A real world with the student's species in it. */
export interface Scene {
  readonly world: World;
  /** Adds one of the student's critters: without `x` and `y`, far from the others. */
  add(where?: Traits & { x?: number; y?: number }): Critter;
  step(count?: number): void;
}

interface Log {
  born: number;
  history: Critter["history"];
  answers: Map<string, unknown[]>;
}

// Multiples of these two, less their whole parts, cover a square evenly.
const STRIDE_X = 0.7548776662466927, STRIDE_Y = 0.5698402909980532, MAX_TRIES = 10_000;

/** `classes` are the student's, freshly loaded, and `species` is the one that is watched. */
export function createScene(
  rules: string,
  species: string,
  classes: Record<string, AgentClass>,
  options: SceneOptions,
): Scene {
  const logs: Log[] = [], methods = methodNames(rules);
  const Watched = intercept(classes[species], (method, work) => {
    const answer = work();
    if (method === "constructor" || !turn.run) return answer;
    const { step } = turn.run, log = logs[turn.id] ??= { born: step, history: [], answers: new Map() };
    (log.history[step - log.born] ??= {})[method] = answer;
    if (!log.answers.get(method)?.push(answer)) log.answers.set(method, [answer]);
    return answer;
  });
  const world = new worlds[rules]({ populations: {}, ...options, species: { ...options.species, [species]: Watched } });
  let tries = 0;

  function freeCell(): { x: number; y: number } {
    for (const limit = tries + MAX_TRIES; tries++ < limit;) {
      const x = Math.floor(tries * STRIDE_X % 1 * world.width), y = Math.floor(tries * STRIDE_Y % 1 * world.height);
      if (world.ground(x, y) !== "wall" && !world.at(x, y).length) return { x, y };
    }
    throw new Error("The scene has no free cell left");
  }

  function add({ x, y, ...traits }: Parameters<Scene["add"]>[0] = {}): Critter {
    const cell = x === undefined && y === undefined ? freeCell() : { x: x!, y: y! };
    const id = world.place(species, cell.x, cell.y, traits), { history, answers } = logs[id];
    return {
      id,
      history,
      get now() {
        return world.agents().find((agent) => agent.id === id);
      },
      answers: (method) => [...answers.get(methods[oneOf("method", method, methods, "a method")]) ?? []],
      ask(method, argument) {
        const slot = slotOf(world.raw, id);
        if (slot < 0) fail(`it died before step ${world.steps + 1}`);
        let answer: unknown;
        host(
          world.raw,
          (run) => answer = Reflect.get(prompt(run, slot, method, slot), method).call(run.agents[slot], argument),
        );
        return answer;
      },
    };
  }

  return { world, add, step: (count) => world.step(count) };
}
