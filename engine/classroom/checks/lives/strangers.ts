import { type Agent, type AgentClass, Direction } from "../../../mod.ts";
import { isActor } from "../../sandbox/mod.ts";
import type { Stranger } from "../data/mod.ts";
import type { Loaded } from "../subject.ts";
import type { Situation } from "./situations.ts";
import { type Setting, Thing } from "./terms.ts";

/** Where each stranger is to go, and where its critter is. */
export const headings = new WeakMap<Agent, [heading: Direction, toward: Direction]>();

const STANDING: [Direction, Direction] = [Direction.CENTER, Direction.NORTH];
const cache = new WeakMap<Stranger, WeakMap<object, AgentClass>>();

/** The classes that play a setting's strangers. They look as told, start nothing unless told, and lose their fights. */
export function strangerClasses(setting: Setting, situation: Situation, loaded: Loaded): Record<string, AgentClass> {
  const classes: Record<string, AgentClass> = {};
  for (const stranger of strangersIn(situation, setting)) {
    const Parent = parentOf(stranger, setting, loaded);
    const made = cache.get(stranger) ?? new WeakMap();
    if (!made.has(Parent)) made.set(Parent, disguise(Parent, stranger, setting));
    cache.set(stranger, made);
    classes[stranger.species] = made.get(Parent)!;
  }
  return classes;
}

/** In a user's world all are needed, as its code may name a species that is not there. */
function strangersIn({ roles }: Situation, { setup, staging }: Setting): Stranger[] {
  if (!staging) return setup.strangers;
  const things = new Set<Thing>();
  for (const { cues } of roles) for (const cue of cues) cue?.forEach(({ thing }) => things.add(thing));
  return setup.strangers.filter((_, index) => things.has(Thing.FirstStranger + index));
}

/** An actor may look for its neighbours by class, so a stranger extends the program's own where it has one. */
function parentOf({ species }: Stranger, { staging }: Setting, { World, classes }: Loaded): AgentClass {
  const { species: worlds, bases } = World.description;
  const own = Object.hasOwn(classes, species) ? classes[species] : undefined;
  if (own && isActor(own)) return own;
  if (Object.hasOwn(worlds, species)) return worlds[species];
  const [Base] = Object.values(bases);
  return staging || isActor(Base) ? Base as AgentClass : Object.values(worlds)[0];
}

function disguise(Parent: AgentClass, { glyph, color }: Stranger, { staging }: Setting): AgentClass {
  const methods: Record<string, (this: Agent) => unknown> = { toString: () => glyph, getColor: () => color };
  if (isActor(Parent)) methods.act = () => {};
  for (const method of Object.keys(staging?.strangerAnswers(...STANDING) ?? {})) {
    methods[method] = function () {
      return staging!.strangerAnswers(...headings.get(this) ?? STANDING)[method];
    };
  }
  const Disguised = class extends (Parent as new () => Agent) {};
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(Disguised.prototype, name, { value });
  return Disguised;
}
