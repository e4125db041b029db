import type { Call, Critter, Life, Scene, SceneOptions, Test, WatchOptions } from "../../worlds/course/checking/mod.ts";
import { chance, color, equal, fail, Failure, repeats, SHARED_STATE } from "./expect.ts";
import { MAX_STEPS, whole } from "../../core/mod.ts";
import { type World, type WorldClass, worlds } from "../../mod.ts";
import { LAP_TURNS } from "../executor/mod.ts";
import type { Odds } from "./data/mod.ts";
import { isColor } from "./colors.ts";
import { checkParameters, compare } from "./derived/compare.ts";
import type { StockModels } from "./derived/stock.ts";
import type * as recorded from "./lives/life.ts";
import { failureFor, type Mistake } from "./lives/mistakes.ts";
import { plainSetup } from "./lives/setup.ts";
import { settingOf } from "./lives/terms.ts";
import { Trials } from "./lives/trials.ts";
import { wordFor } from "./lives/words.ts";
import { createScene } from "./scene.ts";
import type { Subject } from "./subject.ts";

/** What `check` says if its body, or a `verify`, returns `false`. Whoever writes `return a === b` means it. */
export const NOT_KEPT = "The rule is not kept.";

const MOST_LAPS = 20;

/** One `Test` serves all the checks of a species, so that they share its lives. */
export function createTest(subject: Subject, stock: StockModels): Test {
  let trials: Trials | undefined;
  let turns = 0;

  function getTrials(): Trials {
    if (trials) return trials;
    const loaded = subject.load(1);
    const setting = settingOf(subject.species, plainSetup(subject.species, loaded), loaded.World.description);
    trials = new Trials(subject, setting);
    return trials;
  }

  function scene({ seed = 1, ...options }: SceneOptions = {}): Scene {
    const made = createScene(subject.load(seed), subject.species, { ...options, seed });
    return { ...made, step: (count) => stepInLaps(made.world, count) };
  }

  /** A large crowd gets more time, but a check that steps without end is still stopped. */
  function stepInLaps(world: World, count = 1): void {
    whole("steps", count, 0, MAX_STEPS);
    for (let step = 0; step < count; step++) {
      const lapsBefore = Math.floor(turns / LAP_TURNS);
      turns += world.population;
      if (lapsBefore < Math.min(MOST_LAPS, Math.floor(turns / LAP_TURNS))) subject.beginLap();
      world.step();
    }
  }

  function watch({ count = 6, steps = 30, args, ...options }: WatchOptions, verify?: Verify): Critter[] {
    if (verify) {
      const alone = scene(options);
      const critter = alone.add({ args });
      alone.step(steps);
      if (verify(critter) === false) fail(NOT_KEPT);
    }
    const together = scene(options);
    const crowd = Array.from({ length: count }, (_, index) => {
      // Half are born a step later, so that what they share by mistake is out of step for some.
      if (index === Math.ceil(count / 2)) together.step();
      return together.add({ args });
    });
    together.step(steps);
    if (verify) verifyCrowd(crowd, verify);
    return crowd;
  }

  function lives(method: string, samples = 0): Life[] {
    const own = getTrials();
    const sampled = own.recording(method);
    const rounds = Array.from({ length: samples }, (_, round) => sampled.samples(round));
    const performances = [own.basic(), ...rounds].flat();
    own.throwFault(performances, method);
    const all = performances.flatMap((performance) => performance.lives);
    if (all.every((life) => life.callsOf(method).length === 0)) fail(`${method}() was never asked`);
    return all;
  }

  function predict(all: readonly Life[], method: string, expected: (call: Call, life: Life) => unknown): void {
    const mistakes = (all as recorded.Life[]).flatMap((life) => firstMistake(life, method, expected) ?? []);
    if (mistakes.length > 0) throw failureFor(mistakes, getTrials().setting);
  }

  return {
    scene,
    watch,
    lives,
    predict,
    asStock(method, args): void {
      const findOdds = (): Odds | undefined => stock.oddsOf(subject.species, method);
      compare(getTrials(), stock.certaintyOf(subject.species, method), { args, findOdds });
    },
    replaces: (name) => checkReplaced(subject.load(1).World, name),
    takes: (...types) => checkParameters(subject, types),
    equal,
    repeats,
    color,
    isColor,
    chance,
    fail,
  };
}

function checkReplaced(World: WorldClass, name: string): void {
  const partOf = ({ rules, species }: WorldClass): unknown => Reflect.get(rules, name) ?? species[name];
  const isStock = Object.values(worlds).some((Stock) => partOf(Stock) === partOf(World));
  if (isStock) fail(`your world still has the stock ${name}: give it your own`);
}

type Verify = (critter: Critter) => unknown;

function verifyCrowd(crowd: readonly Critter[], verify: Verify): void {
  try {
    if (crowd.some((critter) => verify(critter) === false)) fail("The rule is not kept");
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    fail(`${error.message}, with ${crowd.length} in one world. ${SHARED_STATE}`);
  }
}

function firstMistake(
  life: recorded.Life,
  method: string,
  predict: (call: Call, life: Life) => unknown,
): Mistake | undefined {
  for (const call of life.callsOf(method)) {
    const answer = predict(call, life);
    const expected = answer === undefined ? call.word : wordFor(method, answer);
    if (expected !== call.word) return { life, call, expected };
  }
  return undefined;
}
