import type { AgentClass } from "../../core/agent.ts";
import { color, isColor } from "./colors.ts";
import { chance, equal, fail, Failure, repeats } from "./expect.ts";
import { createScene, type Critter, type Scene, type SceneOptions } from "./scene.ts";

/** Whom to watch, for how long, and the options of their world. */
export interface WatchOptions extends SceneOptions {
  /** The size of the crowd. */
  count?: number;
  /** The steps that each critter lives at least, if it does not die. */
  steps?: number;
  /** The arguments of their constructor. */
  args?: readonly unknown[];
}

/** What a check is given. The stock checks and instructors' use nothing else. */
export interface Test {
  /** A new world, with nobody in it unless the options say so, and the student's code loaded afresh. */
  scene(options?: SceneOptions): Scene;
  /** Runs one critter alone, then a crowd, and calls `verify` with each. Returns the crowd. */
  watch(options: WatchOptions, verify?: (critter: Critter) => void): Critter[];
  equal: typeof equal;
  repeats: typeof repeats;
  color: typeof color;
  isColor: typeof isColor;
  chance: typeof chance;
  fail: typeof fail;
}

/** The body of a check. It passes if it returns. */
export type Check = (test: Test) => void;

/** Adds a check of a species. Its name states the rule. */
export type AddCheck = (species: string, name: string, check: Check) => void;

const SHARED_STATE = "It was right alone. Do they share a static field, or a variable outside the class?";

/** `load` gives the student's classes afresh. */
export function createTest(
  rules: string,
  species: string,
  load: (seed: number | string) => Record<string, AgentClass>,
): Test {
  function scene({ seed = 1, ...options }: SceneOptions = {}): Scene {
    return createScene(rules, species, load(seed), { ...options, seed });
  }

  function watch(
    { count = 6, steps = 30, args, ...options }: WatchOptions,
    verify?: (critter: Critter) => void,
  ): Critter[] {
    if (verify) {
      const alone = scene(options), critter = alone.add({ args });
      alone.step(steps);
      verify(critter);
    }
    // Half are born a step later, so that what they share by mistake is out of step for some.
    const together = scene(options),
      crowd = Array.from({ length: count }, (_, index) => {
        if (index === Math.ceil(count / 2)) together.step();
        return together.add({ args });
      });
    together.step(steps);
    try {
      for (const critter of crowd) verify?.(critter);
    } catch (error) {
      throw error instanceof Failure
        ? new Failure(`${error.message}, with ${count} in one world. ${SHARED_STATE}`)
        : error;
    }
    return crowd;
  }

  return { scene, watch, equal, repeats, color, isColor, chance, fail };
}
