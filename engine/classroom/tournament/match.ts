import type { Program } from "../../languages/program/mod.ts";
import type { World, WorldOptions } from "../../mod.ts";
import { compareSides, type Contest, type Recording } from "../../session/mod.ts";
import type { Job, WorldSource } from "../executor/mod.ts";
import type { Lineup } from "../jobs/mod.ts";

export type Seed = number | string;

/** What all the matches of a tournament have in common. */
export interface Conditions {
  world: WorldSource;
  /** The world's name. */
  rules: string;
  /** The code of bystanders that are not the world's own species. */
  bystanders?: Program;
  /** The world's options. Its `populations` are the bystanders. */
  options: Omit<WorldOptions, "species" | "seed">;
  /** The most steps that a match takes. */
  steps: number;
  /** How many critters each side starts with. */
  count: number;
}

/** A match to be played: `sides` holds the entrant in each seat, by its position in the field. */
export interface Fixture {
  seed: Seed;
  sides: number[];
}

/** A match that one side gave away. */
export interface Forfeit {
  seat: number;
  message: string;
  /** Whether it had to be stopped by force, which puts it out of the tournament. */
  fatal: boolean;
}

/** How a match went. `scores` and `kills` are by seat; a forfeited match has neither, and no checksum. */
export interface Outcome {
  steps: number;
  /** The living before each step, summed: a measure of the work that it was. */
  turns: number;
  checksum: string;
  scores: number[];
  kills: number[];
  forfeit?: Forfeit;
  /**
   * An entry failed, and did not when the sides showed only ordinary glyphs and colours, so that match counts. Nobody
   * can make a rival forfeit by showing an empty glyph.
   */
  hasPlainLooks?: boolean;
}

/** A species that can take a seat. */
export interface Contender {
  species: string;
  /** Left out for one of the world's own species, or a bystander. */
  program?: Program;
}

export interface MatchInput extends Pick<Outcome, "hasPlainLooks"> {
  conditions: Conditions;
  seed: Seed;
  /** By seat. */
  sides: Contender[];
}

export interface RecordInput extends MatchInput {
  contest: Contest;
}

/** Its news, in a second try, is each seat that shows a glyph or a colour that is not ordinary. */
export const MATCH: Job<MatchInput, Outcome, number> = { name: "match" };

export const RECORD_MATCH: Job<RecordInput, Recording> = { name: "record a match" };

/** A match that counts. */
export interface Match extends Fixture {
  outcome: Outcome;
}

/**
 * Plays fixtures, in any order and any number at a time, and reports each outcome.
 * It may leave out those that are no longer `wanted` when their time comes.
 */
export type Referee = (
  fixtures: Fixture[],
  report: (fixture: Fixture, outcome: Outcome) => void,
  wanted?: (fixture: Fixture) => boolean,
) => Promise<void>;

/** Plays all the fixtures, and returns them in order with their outcomes. */
export async function playAll(fixtures: Fixture[], referee: Referee): Promise<Match[]> {
  const outcomes = new Map<Fixture, Outcome>();
  await referee(fixtures, (fixture, outcome) => outcomes.set(fixture, outcome));
  return fixtures.map((fixture) => ({ ...fixture, outcome: outcomes.get(fixture)! }));
}

/**
 * The names that the sides' species take in the world. Ids, and with them all luck, follow the order of species'
 * names, and rivals can read them, so nobody plays under a name of their own.
 */
export function seatNames(seats: number): string[] {
  return Array.from({ length: seats }, (_, seat) => "side" + `${seat + 1}`.padStart(`${seats}`.length, "0"));
}

/** A match's options, all but the classes. */
export function matchOptions({ options, count }: Conditions, seed: Seed, names: string[]): WorldOptions {
  const populations = { ...options.populations };
  for (const name of names) populations[name] = count;
  return { ...options, seed, populations };
}

/** The code that a match runs. A `LiveSession` with it and `matchOptions` shows the match as it was scored. */
export function lineupOf({ conditions: { world, bystanders }, sides, hasPlainLooks }: MatchInput): Lineup {
  const names = seatNames(sides.length);
  const seated = sides.map(({ program, species }, seat) => ({ program, species, name: names[seat] }));
  return { world, entrants: bystanders ? [{ program: bystanders }, ...seated] : seated, hasPlainLooks };
}

/** Steps a match's world until at most one side is left, it has ended, or the steps are up. */
export function playOut(world: World, names: string[], steps: number, beforeStep: () => void): Outcome {
  let turns = 0;
  let hasLosses = true;
  world.onFate = () => {
    hasLosses = true;
  };
  while (world.steps < steps && (!hasLosses || countLiving(world, names) > 1) && !world.ended) {
    hasLosses = false;
    beforeStep();
    turns += world.population;
    world.step();
  }
  const { scores, tallies } = world;
  return {
    steps: world.steps,
    turns,
    checksum: world.checksum(),
    scores: names.map((name) => scores[name]),
    kills: names.map((name) => tallies[name].kills),
  };
}

function countLiving(world: World, names: string[]): number {
  let living = 0;
  for (const name of names) if (world.countOf(name)) living++;
  return living;
}

export function forfeited(forfeit: Forfeit, steps = 0): Outcome {
  return { steps, turns: 0, checksum: "", scores: [], kills: [], forfeit };
}

/** 1 if the side in `seat` did better than the one in `rival`, -1 if worse, 0 for a draw. */
export function verdict({ scores, kills, forfeit }: Outcome, seat: number, rival: number): number {
  if (forfeit) return forfeit.seat === seat ? -1 : 1;
  return compareSides({ score: scores[seat], kills: kills[seat] }, { score: scores[rival], kills: kills[rival] });
}

/** The number of these matches that an entrant won. */
export function winsOf(entrant: number, matches: Match[]): number {
  return matches.filter(({ sides, outcome }) => {
    const seat = sides.indexOf(entrant);
    return verdict(outcome, seat, 1 - seat) > 0;
  }).length;
}
