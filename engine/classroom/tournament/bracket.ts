import { hashText } from "../../core/mod.ts";
import { type Match, playAll, type Referee, type Seed, winsOf } from "./match.ts";
import { bothWays, bracketOrder } from "./schedule.ts";

/**
 * What decided a tie, in the order that they are tried: the wins in its matches, those in extra matches, the total
 * score, the higher seed (the better rank in the league), and between equal ranks a lot that follows from the seeds.
 */
export type Settlement = "wins" | "extra matches" | "score" | "seed" | "lot";

/** Two entrants' meeting in a knockout. The better placed one comes first in `sides` and `wins`. */
export interface Tie {
  sides: number[];
  wins: number[];
  winner: number;
  settledBy: Settlement;
  /** With the extra ones last. */
  matches: Match[];
}

/** An entrant in the knockout, and its rank in the league. */
export interface Finalist {
  entrant: number;
  rank: number;
}

/** How many times a level tie goes to a further match from each side. */
const EXTRA_SEEDS = 5;

/**
 * Plays a knockout among `finalists`, who are in order of rank, and returns the ties of each round.
 * Each round has new seeds, or it would only repeat the league's matches.
 */
export async function playBracket(finalists: Finalist[], seeds: Seed[], referee: Referee): Promise<Tie[][]> {
  const rounds: Tie[][] = [];
  let places = bracketOrder(finalists.length);
  while (places.length > 1) {
    const roundSeeds = seeds.map((seed) => `${seed}-round-${rounds.length + 1}`);
    const pairs = Array.from({ length: places.length / 2 }, (_, index) => places.slice(2 * index, 2 * index + 2))
      .map((pair) => pair.filter((place) => place < finalists.length).sort((a, b) => a - b));
    const contested = pairs.filter((pair) => pair.length > 1).map((pair) => pair.map((place) => finalists[place]));
    const ties = await playRound(contested, roundSeeds, referee);
    rounds.push(ties);
    const isThrough = (place: number): boolean => ties.some(({ winner }) => winner === finalists[place].entrant);
    places = pairs.map((pair) => pair.find(isThrough) ?? pair[0]);
  }
  return rounds;
}

async function playRound(pairs: Finalist[][], seeds: Seed[], referee: Referee): Promise<Tie[]> {
  const meetings = pairs.map((pair) => ({ pair, sides: pair.map(({ entrant }) => entrant), matches: [] as Match[] }));
  let level = meetings;
  for (let extra = 0; extra <= EXTRA_SEEDS && level.length; extra++) {
    const nextSeeds = extra ? [`${seeds[0]}-extra-${extra}`] : seeds;
    const played = await playAll(level.flatMap(({ sides }) => bothWays(sides, nextSeeds)), referee);
    for (const { sides, matches } of level) matches.push(...played.filter((match) => match.sides.includes(sides[0])));
    level = level.filter(({ sides, matches }) => winsOf(sides[0], matches) === winsOf(sides[1], matches));
  }
  return meetings.map(({ pair, matches }) => settle(pair, matches, seeds));
}

function settle([first, second]: Finalist[], matches: Match[], seeds: Seed[]): Tie {
  const sides = [first.entrant, second.entrant];
  const wins = sides.map((entrant) => winsOf(entrant, matches));
  const leads: [Settlement, number][] = [
    [matches.length > 2 * seeds.length ? "extra matches" : "wins", wins[0] - wins[1]],
    ["score", scoreOf(first.entrant, matches) - scoreOf(second.entrant, matches)],
    ["seed", second.rank - first.rank],
    ["lot", hashText(`${seeds} ${sides}`, 0) & 1 ? 1 : -1],
  ];
  const [settledBy, lead] = leads.find(([, each]) => each)!;
  return { sides, wins, winner: sides[lead > 0 ? 0 : 1], settledBy, matches };
}

function scoreOf(entrant: number, matches: Match[]): number {
  return matches.reduce((sum, { sides, outcome }) => sum + (outcome.scores[sides.indexOf(entrant)] ?? 0), 0);
}

/** How a tie was settled, as words to follow the winner's name or the result. Empty if simply by wins. */
export function describeSettlement(settledBy: Settlement): string {
  return {
    "wins": "",
    "extra matches": "after extra matches",
    "score": "on total score",
    "seed": "as the higher seed",
    "lot": "by lot",
  }[settledBy];
}

/** What a round, from 0, is called. */
export function roundName(round: number, rounds: number): string {
  return ["Final", "Semifinal", "Quarterfinal"][rounds - 1 - round] ?? `Round of ${2 ** (rounds - round)}`;
}
