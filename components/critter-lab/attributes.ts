// A lab's attributes as the viewer is to read them.
import { playgroundOf } from "../../engine/languages/mod.ts";
import { type WorldProfile, worlds } from "../../engine/mod.ts";
import { type Attributes, kebab, type Start, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import type { LabMatch } from "./match.ts";
import type { Exercise } from "./page/exercise.ts";
import type { Build } from "./running/compiler.ts";
import { sameFiles } from "./work/files.ts";

/** The attributes that give sparring a tournament's settings. */
export const MATCH_SETTINGS: readonly string[] = ["bystanders", "match-steps", "match-count"];
/** With one of these, the page has laid the world out itself. */
const LAYOUT = ["size", "width", "height", "map", "populations", "place"];
/** How many of a species the engine starts with, unless it is told. */
const USUAL_COUNT = 25;

/** A match takes the place of the world's attributes. */
export function attributesOfMatch(given: Attributes, match: LabMatch, profile?: WorldProfile): Attributes {
  const { rules, world = rules, options, steps, checksum, entrants, verdict } = match;
  // It was scored under today's rules, so no mended rule can excuse another outcome.
  const revision = typeof world === "string" ? worlds[world]?.description.amendment?.revision : undefined;
  const record = checksum && { version: 1, rules, options, inputs: [], steps, checksum, revision };
  return {
    ...withoutWorld(given, profile),
    ...record ? { replay: record } : attributesOfStart(match),
    "contest": { sides: entrants.map(({ name }) => name), steps, verdict },
    "start-step": given["start-step"] ?? 0,
    "labels": Object.fromEntries(entrants.map(({ name, label }) => [name, label])),
  };
}

/** The page's attributes, under a link's or a recorded run's, over the lab's own defaults. */
export function attributesOfExercise(given: Attributes, exercise: Exercise, build?: Build): Attributes {
  const attributes = { ...defaultsFor(given, exercise, build), ...withLinksWorld(given, exercise, build) };
  const ownSpecies = build && !build.program.definesWorld ? build.program.species : undefined;
  return { ...attributes, highlight: given.highlight ?? ownSpecies };
}

/** The attributes that a link needs to set the same world up, for other code than ran in it. */
export function worldAttributes(attributes: Attributes, profile?: WorldProfile): Attributes {
  const names = namesOfWorld(profile).filter((name) => name !== "replay");
  return Object.fromEntries(names.map((name) => [name, attributes[name] ?? undefined]));
}

/** The options of a run, as attributes. */
export function attributesOfStart({ rules, options }: Pick<Start, "rules" | "options">): Attributes {
  return Object.fromEntries(Object.entries({ ...options, rules }).map(([name, value]) => [kebab(name), value]));
}

function withLinksWorld(given: Attributes, exercise: Exercise, build?: Build): Attributes {
  const { record, attributes, starter, origin } = exercise;
  const profile = build?.world.profile;
  if (!record && !attributes) return withoutBlanks(given);
  const page = origin === "link" ? { ...given, "start-step": undefined, "tool": undefined } : given;
  const linked = withoutBlanks(worldAttributes(attributes ?? {}, profile));
  const settings = Object.fromEntries(MATCH_SETTINGS.map((name) => [name, given[name] ?? linked[name]]));
  if (!record) return { ...withoutWorld(page, profile), ...linked, ...settings };
  // Other code makes another run, so only the options carry over.
  const isSameRun = !!build && sameFiles(build.files, starter);
  return {
    ...withoutWorld(page, profile),
    ...attributesOfStart(record),
    ...settings,
    ...isSameRun && { replay: record },
  };
}

/** A sample lives in a small world, where it can be seen and survives. A page can ask for that too. */
function defaultsFor(given: Attributes, { origin, record }: Exercise, build?: Build): Attributes {
  const isGiven = (name: string): boolean => given[name] !== undefined && given[name] !== null;
  // A seed in a page stands for one run, and that is a run of the world at its usual size.
  const isWanted = given.playground || (origin === "sample" && !isGiven("seed"));
  if (!build || !isWanted || record || LAYOUT.some(isGiven)) return {};
  const { world, program } = build;
  const { populations, ...options } = playgroundOf(world.target);
  const counts = populations && populationsWith(program.species, populations, world.profile);
  return attributesOfStart({ rules: world.profile.name, options: { ...options, populations: counts } });
}

/** The student may have renamed the sample, or added species. Each of theirs gets the sample's number. */
function populationsWith(own: string[], usual: Record<string, number>, profile: WorldProfile): Record<string, number> {
  const stock = Object.entries(usual).filter(([name]) => profile.species.includes(name));
  const count = Object.entries(usual).find(([name]) => !profile.species.includes(name))?.[1] ?? USUAL_COUNT;
  return Object.fromEntries([...own.map((name) => [name, count]), ...stock]);
}

function namesOfWorld(profile?: WorldProfile): string[] {
  return [...WORLD_OPTIONS, ...Object.keys(profile?.options ?? {})].map(kebab).concat(MATCH_SETTINGS);
}

function withoutWorld(attributes: Attributes, profile?: WorldProfile): Attributes {
  const names = namesOfWorld(profile);
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));
}

function withoutBlanks(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined && value !== null));
}
