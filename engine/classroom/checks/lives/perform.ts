import { runningCode } from "../../../core/mod.ts";
import { SpeciesError, type World } from "../../../mod.ts";
import { spreadCells } from "../scene.ts";
import type { Subject } from "../subject.ts";
import { Cast } from "./cast.ts";
import { type Deed, effectsOf } from "./effects.ts";
import type { Life } from "./life.ts";
import { Props } from "./props.ts";
import { Recorder, type Watch } from "./recorder.ts";
import type { Role, Situation } from "./situations.ts";
import { isEffect, type Setting } from "./terms.ts";

/** What came of one situation. */
export interface Performance {
  readonly situation: Situation;
  readonly lives: readonly Life[];
  /** What ended it early. The lives go up to there. */
  readonly fault?: SpeciesError;
}

/** So few that a slow computer, and rules that visit every cell, stay well within a lap's time. */
const SITUATIONS_A_LAP = 8;

/**
 * Puts a species through situations, each in a real world. Each `luck` gives it other draws, and the rules the same.
 * A load serves them all where no state can outlive a world, which takes a third less time.
 */
export function performAll(
  subject: Subject,
  setting: Setting,
  situations: readonly Situation[],
  luck = 0,
): Performance[] {
  const needsFreshLoads = subject.hasStaticState || setting.setup.sharesState;
  let cast: Cast | undefined;
  return situations.map((situation, index) => {
    if (index % SITUATIONS_A_LAP === 0) subject.beginLap();
    if (needsFreshLoads || !cast) {
      cast = new Cast(subject.load(`${situation.seed} ${luck}`), setting, situation.isSample ?? false);
    }
    const performance = perform(cast, setting, situation, luck);
    if (performance.fault) cast = undefined;
    return performance;
  });
}

/** Throws the first fault. A solution may have none. */
export function faultless(performances: Performance[]): Performance[] {
  const fault = performances.find((each) => each.fault)?.fault;
  if (fault) throw fault;
  return performances;
}

function perform(cast: Cast, setting: Setting, situation: Situation, luck: number): Performance {
  const recorder = new Recorder(setting, situation.roles.length, luck);
  const performance = { situation, lives: recorder.lives };
  try {
    play(cast.createWorld(situation, recorder), setting, situation, recorder);
    return performance;
  } catch (fault) {
    if (fault instanceof SpeciesError && fault.species === setting.species) return { ...performance, fault };
    throw fault;
  }
}

function play(world: World, setting: Setting, { steps, roles }: Situation, recorder: Recorder): void {
  const props = new Props(world, recorder, setting);
  const freeCells = spreadCells(world);
  const living = new Map<Watch, Role>();
  const deeds: Deed[] = [];
  const effects = setting.setup.answering.filter(isEffect);
  world.onEvent = (event) => {
    deeds.push({ event, doer: runningCode()?.id ?? -1 });
    if (event.kind === "birth" || event.kind === "conversion") props.include(event.id);
  };

  function bear(role: Role): void {
    const chosen = role.place &&
      { x: Math.floor(role.place[0] * world.width), y: Math.floor(role.place[1] * world.height) };
    const { x, y } = chosen && world.ground(chosen.x, chosen.y) !== "wall" ? chosen : freeCells();
    living.set(recorder.follow(() => world.place(setting.species, x, y)), role);
  }

  function conclude(watch: Watch): void {
    if (recorder.grid.isAlive(watch.agent)) recorder.notePosition(watch);
    else living.delete(watch);
    if (effects.length > 0) {
      for (const [effect, word] of effectsOf(watch, deeds, recorder.grid, setting)) {
        if (effects.includes(effect)) recorder.noteEffect(watch, effect, word);
      }
    } else if (deeds.some(({ event }) => event.id === watch.id && event.cause === "suicide")) {
      recorder.noteEffect(watch, setting.staging?.turn ?? "", "suicide()");
    }
  }

  for (let step = 0; step < steps; step++) {
    for (const role of roles) if (role.birth === step) bear(role);
    if (living.size === 0 && recorder.lives.length === roles.length) return;
    for (const [watch, { cues }] of living) {
      const cue = cues[watch.age];
      if (cue) props.putUp(watch, cue);
      watch.age++;
    }
    deeds.length = 0;
    world.step();
    for (const watch of living.keys()) conclude(watch);
    props.takeDown();
  }
}
