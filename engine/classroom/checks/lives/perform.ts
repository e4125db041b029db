import { runningCode } from "../../../core/mod.ts";
import { type AgentClass, SpeciesError, type World } from "../../../mod.ts";
import { spreadCells } from "../scene.ts";
import type { Loaded, Subject } from "../subject.ts";
import { watched } from "../watched.ts";
import { type Deed, effectsOf } from "./effects.ts";
import type { Life } from "./life.ts";
import { Props } from "./props.ts";
import { Recorder, type Watch } from "./recorder.ts";
import { type Role, type Situation, USUAL_STEPS } from "./situations.ts";
import { strangerClasses } from "./strangers.ts";
import { isEffect, type Setting } from "./terms.ts";

/** What came of one situation. */
export interface Performance {
  readonly situation: Situation;
  readonly lives: readonly Life[];
  /** What ended it early. The lives go up to there. */
  readonly fault?: SpeciesError;
}

/** A crowd needs room, also where one critter alone is given little. */
const CROWD_SIDE = 30;

/** Puts a species through a situation, in a real world. Each `luck` gives it other draws, and the rules the same. */
export function perform(subject: Subject, setting: Setting, situation: Situation, luck = 0): Performance {
  const recorder = new Recorder(setting, situation.roles.length, luck);
  const world = createWorld(subject.load(`${situation.seed} ${luck}`), setting, situation, recorder);
  const performance = { situation, lives: recorder.lives };
  try {
    play(world, setting, situation, recorder);
    return performance;
  } catch (fault) {
    if (fault instanceof SpeciesError && fault.species === setting.species) return { ...performance, fault };
    throw fault;
  }
}

function createWorld(loaded: Loaded, setting: Setting, situation: Situation, recorder: Recorder): World {
  const { seed, steps, roles, isSample } = situation;
  const { species, setup, staging } = setting;
  const hooks = setup.methods.filter((method) => !setup.answering.includes(method));
  const methods = isSample ? setup.methods.filter((method) => !setup.steady.includes(method)) : setup.methods;
  const Watched = watched(loaded.classes[species], methods, recorder, hooks);
  const side = staging?.side && (roles.length > 1 ? CROWD_SIDE : staging.side);
  const world = new loaded.World({
    ...setup.options,
    ...staging?.options,
    ...steps <= USUAL_STEPS && staging?.shortcuts,
    ...side && { width: side, height: side },
    seed,
    populations: {},
    species: {
      ...loaded.classes,
      ...strangerClasses(setting, situation, loaded),
      [species]: withParameters(Watched, setting),
    },
  });
  // A world's own setup may have brought in agents.
  if (world.population > 0) world.clear();
  return world;
}

/** A class that does not ask for its arguments is still given them, so that this one mistake costs only one check. */
function withParameters(Watched: AgentClass, { setup }: Setting): AgentClass {
  if (takesParameters(Watched, setup.parameters)) return Watched;
  return Object.defineProperty(Watched, "parameters", { value: setup.parameters });
}

/** Whether a class asks the world for arguments of these types. It may ask for more after them. */
export function takesParameters({ parameters }: AgentClass, types: readonly string[]): boolean {
  return types.every((type, index) => parameters?.[index] === type);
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
