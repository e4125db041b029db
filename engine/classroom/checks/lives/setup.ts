// Finds out what a species' situations should hold.
import type { Literals } from "../../../languages/program/mod.ts";
import type { Description } from "../../../mod.ts";
import { isActor } from "../../sandbox/mod.ts";
import { isValidColor } from "../colors.ts";
import type { Setup, Stranger } from "../data/mod.ts";
import { inheritedMethods, type Loaded, methodsOf, stagingOf, type Subject } from "../subject.ts";
import { isRoutine, isUsualQuestion, withArticle } from "./names.ts";
import { faultless, performAll, type Performance } from "./perform.ts";
import { basicSituations, probeSituations, SHORTEST_HORIZON } from "./situations.ts";
import { Effect, isLook, layerEffects, settingOf } from "./terms.ts";
import { wordFor } from "./words.ts";

/** The most steps that a life lasts. */
export const LONGEST_HORIZON = 1200;
const MOST_CANDIDATES = 120;
const LONGEST_NAME = 24;
/** A user's rules may visit every cell in every step. */
const SMALL_WORLD = { width: 16, height: 16 };
/** For rules about a kind of glyph, which need name none: both ends of the digits and the letters, and others. */
const KINDS_OF_GLYPH = ["0", "9", "a", "z", "A", "Z", "#", "word"];
/** A critter that showed one of these could not be told from the ground. */
const GROUND_GLYPHS = ["", " ", '"', "."];
const NOBODY: Stranger = { species: "stranger", glyph: "§", color: "#123456", label: "a stranger" };

/** The setup of a species in a check that is written by hand. */
export function plainSetup(species: string, loaded: Loaded): Setup {
  const { description } = loaded.World;
  const methods = inheritedMethods(description);
  const isQuestion = (method: string): boolean =>
    isUsualQuestion(method) || (method !== "act" && description.required.includes(method));
  return {
    parameters: [...(description.species[species] ?? loaded.classes[species]).parameters ?? []],
    methods,
    answering: methods.filter((method) => isQuestion(method) && isCompared(method, description)),
    steady: methods.filter(isRoutine),
    strangers: worldStrangers(species, { World: loaded.World, classes: {} }),
    // Only a stock world's own species are frozen, and of no other is it known.
    sharesState: !(species in description.species && Object.isFrozen(description.species[species])),
    horizon: stagingOf(description)?.horizons?.[species] ?? SHORTEST_HORIZON,
    options: {},
  };
}

/** As `plainSetup`, with the effects of a step where those are what counts. */
export function stockSetup(species: string, loaded: Loaded): Setup {
  const setup = plainSetup(species, loaded);
  const acts = isActor(loaded.classes[species]);
  const effects = effectsToCompare(loaded.World.description, acts, setup.answering.every(isLook));
  return { ...setup, answering: [...setup.answering, ...effects] };
}

/** The setup of a solution's species, from what it does, and from the texts and numbers in its source. */
export function setupFor(subject: Subject, literals: Literals, options: Readonly<Record<string, number>>): Setup {
  const { species } = subject;
  const loaded = subject.load(1);
  const Species = loaded.classes[species];
  const { description } = loaded.World;
  const isStaged = stagingOf(description) !== undefined;
  const draft: Setup = {
    parameters: [...Species.parameters ?? []],
    methods: [...new Set([...inheritedMethods(description), ...isStaged ? [] : methodsOf(Species.prototype)])],
    answering: [],
    steady: [],
    strangers: worldStrangers(species, loaded),
    sharesState: true,
    horizon: SHORTEST_HORIZON,
    options: { ...options, ...!isStaged && fitsSmallWorld(loaded, options) && SMALL_WORLD },
  };
  const asked = { ...draft, ...findQuestions(subject, draft, description) };
  const setup = {
    ...asked,
    sharesState: sharesState(subject, asked, description),
    horizon: horizonFor(literals.numbers),
  };
  const known = setup.strangers.map((stranger) => ({ ...stranger, matters: false }));
  const candidates = isActor(Species) ? [] : candidatesFrom(literals, known, species);
  const plain = probe(subject, setup, description, NOBODY);
  const all = [...known, ...candidates].map((stranger) => {
    return { ...stranger, matters: probe(subject, setup, description, stranger) !== plain };
  });
  return { ...setup, strangers: all.filter(({ matters }, index) => matters || index < known.length) };
}

function isCompared(method: string, description: Description): boolean {
  const staging = stagingOf(description);
  if (method === "toString") return !staging?.ignoresGlyphs;
  return !(staging?.comparesSteps && method === staging.turn);
}

function fitsSmallWorld({ World }: Loaded, options: object): boolean {
  try {
    new World({ ...options, ...SMALL_WORLD, populations: {}, seed: 1 }).step();
    return true;
  } catch {
    return false;
  }
}

/** Which methods the rules call, of which of them the answers count, and which arguments the world really draws. */
function findQuestions(subject: Subject, draft: Setup, description: Description): Partial<Setup> {
  const setting = settingOf(subject.species, draft, description);
  const lives = faultless(performAll(subject, setting, basicSituations(setting, 0))).flatMap((each) => each.lives);
  const calls = lives.flatMap((life) => life.calls);
  // The `Location` of a Java critter in the arena is nothing that another language could take.
  const drawn = draft.parameters.findLastIndex((_, index) => lives.some(({ args }) => args[index] !== null)) + 1;
  const plainGlyphs = setting.staging?.plainGlyphs ?? ["?"];
  const telling = calls.filter(({ method, answer }) =>
    answer !== undefined && !(method === "toString" && plainGlyphs.includes(answer as string))
  );
  const questions = [...new Set(telling.map(({ method }) => method))].filter((each) => isCompared(each, description));
  const acts = isActor(subject.load(1).classes[subject.species]);
  const effects = effectsToCompare(description, acts, questions.every(isLook));
  return {
    parameters: draft.parameters.slice(0, drawn),
    methods: [...new Set(calls.map(({ method }) => method))],
    answering: [...questions.filter((method) => !acts || method !== "act"), ...effects],
  };
}

/** The step comes last, as a fault in no method in particular is laid to the last. */
function effectsToCompare(description: Description, acts: boolean, answersNothing: boolean): string[] {
  const staging = stagingOf(description);
  const steps = [...description.facing ? [Effect.Turn] : [], Effect.Step];
  if (staging) return staging.comparesSteps ? steps : [];
  if (!acts) return answersNothing ? steps : [];
  const layers = Object.keys(description.layers).flatMap(layerEffects);
  return [Effect.Kills, Effect.Offspring, Effect.Fate, ...layers, Effect.Target, ...steps];
}

/** The world's and the program's other species, as they look at birth. */
function worldStrangers(own: string, { World, classes }: Loaded): Stranger[] {
  const names = Object.keys({ ...World.description.species, ...classes }).filter((name) => name !== own).sort();
  const staging = stagingOf(World.description);
  const world = new World({ ...staging?.options, seed: 1, populations: {}, species: classes });
  const species = names.map((name): Stranger => {
    world.clear();
    world.add(name);
    const [{ glyph, color }] = world.agents();
    return { species: name, glyph, color, label: withArticle(name) };
  });
  return [...species, ...(staging?.otherGlyphs ?? []).map((glyph, index) => lookingLike(glyph, `other${index}`))];
}

function lookingLike(glyph: string, species: string): Stranger {
  return { ...NOBODY, species, glyph, label: `a ${wordFor("toString", glyph)}` };
}

/** Each short text of the source as a glyph, a species and a colour, as far as it could be one. */
function candidatesFrom({ strings, names }: Literals, known: readonly Stranger[], own: string): Stranger[] {
  const texts = [...new Set(strings)].filter((text) => text.length <= LONGEST_NAME);
  const words = [...new Set([...texts, ...names].map((text) => text.toLowerCase()))].filter((text) =>
    /^[a-z]\w+$/.test(text)
  );
  const glyphs = [...new Set([...texts, ...KINDS_OF_GLYPH])]
    .filter((glyph) => !GROUND_GLYPHS.includes(glyph) && !known.some((each) => each.glyph === glyph));
  const species = words.filter((word) => word !== own && !known.some((each) => each.species === word));
  const colors = [...new Set([...texts, ...words])].filter(isValidColor);
  return [
    ...glyphs.map((glyph, index) => lookingLike(glyph, `glyph${index}`)),
    ...species.map((name) => ({ ...NOBODY, species: name, label: withArticle(name) })),
    ...colors.map((color, index) => ({ ...NOBODY, species: `color${index}`, color, label: `a ${color} critter` })),
  ].slice(0, MOST_CANDIDATES);
}

/** All that the solution answers among one kind of stranger. Its draws are the same whoever that is. */
function probe(subject: Subject, setup: Setup, description: Description, stranger: Stranger): string {
  const setting = settingOf(subject.species, { ...setup, strangers: [stranger] }, description);
  return wordsOf(performAll(subject, setting, probeSituations(setting)));
}

function sharesState(subject: Subject, setup: Setup, description: Description): boolean {
  const [fresh, reused] = [true, false].map((sharesState) => {
    const setting = settingOf(subject.species, { ...setup, sharesState }, description);
    return wordsOf(performAll({ ...subject, hasStaticState: false }, setting, basicSituations(setting, 0)));
  });
  return fresh !== reused;
}

/** The target of a step is left out, as it names the stranger. */
function wordsOf(performances: readonly Performance[]): string {
  const calls = performances.flatMap(({ lives }) => lives).flatMap((life) => life.calls);
  return calls.filter(({ method }) => method !== Effect.Target).map(({ word }) => word).join();
}

/** Long enough to pass the source's numbers, and the sum of two, as in `300 + random.int(201)`. */
function horizonFor(numbers: readonly number[]): number {
  const [largest = 0, second = 0] = [...new Set(numbers)].filter((each) => each <= 1000).sort((a, b) => b - a);
  return Math.min(LONGEST_HORIZON, Math.max(SHORTEST_HORIZON, Math.ceil((largest + second) / 10) * 10 + 20));
}
