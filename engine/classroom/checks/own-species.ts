// Checks of a species that the student has designed.
import { capitalized } from "../../languages/program/mod.ts";
import { DEFAULT_COUNT, DEFAULT_STEPS, playOut, verdict } from "../tournament/mod.ts";
import type { Aspect, StructureRule } from "./data/mod.ts";
import { compare } from "./derived/compare.ts";
import type { StockModels } from "./derived/stock.ts";
import { fail, Failure } from "./expect.ts";
import { isLook } from "./lives/terms.ts";
import { Trials } from "./lives/trials.ts";
import { SpeciesError } from "../../mod.ts";
import type { Subject } from "./subject.ts";

export type DesignRule = Extract<StructureRule, { rule: "exists" | "original" | "beats" }>;
type BeatsRule = Extract<StructureRule, { rule: "beats" }>;

const USUAL_MATCHES = 20;
const TRIAL_RUN = { count: 10, steps: 100 };

export function nameOfDesignRule(rule: DesignRule): string {
  if (rule.rule === "beats") {
    return `beats ${rule.opponents.join(" and ")} in ${Math.round(rule.share * 100)}% of its matches`;
  }
  return rule.rule === "exists" ? "is a species that runs" : "behaves unlike the world's own species";
}

export function checkDesign(rule: DesignRule, subject: Subject, stock: StockModels, options: object): void {
  if (rule.rule === "beats") checkWins(rule, subject, options);
  else if (rule.rule === "exists") checkRuns(subject, options);
  else checkOriginal(subject, stock);
}

function checkRuns({ species, load }: Subject, options: object): void {
  const { World, classes } = load(1);
  const world = new World({ ...options, seed: 1, species: { [species]: classes[species] }, populations: {} });
  world.add(species, TRIAL_RUN.count);
  world.step(TRIAL_RUN.steps);
}

/** Another colour or glyph does not make another species. */
function checkOriginal(subject: Subject, stock: StockModels): void {
  checkRuns(subject, {});
  for (const name of stock.names) {
    const trials = new Trials(renamed(subject, name), stock.settingOf(name));
    const matches = (aspect: Aspect): boolean => isLook(aspect.method) || isLike(trials, aspect);
    const constants = stock.firstLookAt(name).filter(({ words }) => words.length === 1);
    if (constants.every(matches) && stock.aspectsOf(name).every(matches)) {
      fail(`${capitalized(subject.species)} behaves just as the world's own ${name} does`);
    }
  }
}

function renamed(subject: Subject, species: string): Subject {
  return {
    ...subject,
    species,
    load(seed) {
      const { World, classes } = subject.load(seed);
      return { World, classes: { ...classes, [species]: classes[subject.species] } };
    },
  };
}

function isLike(trials: Trials, aspect: Aspect): boolean {
  try {
    compare(trials, aspect);
    return true;
  } catch (error) {
    if (error instanceof Failure || error instanceof SpeciesError) return false;
    throw error;
  }
}

function checkWins(rule: BeatsRule, subject: Subject, options: object): void {
  const { opponents, share, matches = USUAL_MATCHES, steps = DEFAULT_STEPS } = rule;
  const needed = Math.ceil(share * matches - 1e-9);
  for (const opponent of opponents) {
    let wins = 0;
    let played = 0;
    while (wins < needed && played < matches) {
      played++;
      if (winsMatch(subject, opponent.toLowerCase(), { ...options, seed: played }, steps)) wins++;
    }
    if (wins < needed) fail(`it won ${wins} of ${matches} matches against ${opponent}, and needs ${needed}`);
  }
}

function winsMatch(subject: Subject, opponent: string, options: { seed: number }, steps: number): boolean {
  subject.beginLap();
  const { World, classes } = subject.load(options.seed);
  // The opponent is the world's own, also where the student has a class of that name.
  const name = subject.species === opponent ? `own${opponent}` : subject.species;
  const populations = { [name]: DEFAULT_COUNT, [opponent]: DEFAULT_COUNT };
  const world = new World({ ...options, populations, species: { [name]: classes[subject.species] } });
  return verdict(playOut(world, [name, opponent], steps, () => {}), 0, 1) > 0;
}
