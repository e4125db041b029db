import type { World, WorldOptions } from "../../mod.ts";

export type Seed = number | string;

/** What all the matches of a tournament have in common. */
export interface Conditions {
  rules: string;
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
}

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

/** Steps a match's world until at most one side is left, it has ended, or the steps are up. */
export function playOut(world: World, names: string[], steps: number, beforeStep: (alive: number) => void): Outcome {
  const { raw } = world, sides = raw.species.filter(({ name }) => names.includes(name));
  let turns = 0;
  while (world.steps < steps && countLiving(sides) > 1 && !world.ended) {
    beforeStep(raw.alive);
    turns += raw.alive;
    world.step();
  }
  const { scores } = world;
  return {
    steps: world.steps,
    turns,
    checksum: world.checksum(),
    scores: names.map((name) => scores[name]),
    kills: sides.map(({ kills }) => kills),
  };
}

function countLiving(sides: { alive: number }[]): number {
  let living = 0;
  for (const { alive } of sides) if (alive) living++;
  return living;
}

export function forfeited(forfeit: Forfeit, steps = 0): Outcome {
  return { steps, turns: 0, checksum: "", scores: [], kills: [], forfeit };
}

/** 1 if the side in `seat` did better than the one in `rival`, -1 if worse, 0 for a draw. */
export function verdict({ scores, kills, forfeit }: Outcome, seat: number, rival: number): number {
  if (forfeit) return forfeit.seat === seat ? -1 : 1;
  return Math.sign(scores[seat] - scores[rival] || kills[seat] - kills[rival]);
}
