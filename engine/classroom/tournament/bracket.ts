import { type Match, playAll, type Referee, type Seed, verdict } from "./match.ts";
import { bothWays, bracketOrder } from "./schedule.ts";

/** Two entrants' meeting in a knockout. The better placed one comes first in `sides` and `wins`. */
export interface Tie {
  sides: number[];
  wins: number[];
  winner: number;
  matches: Match[];
}

/**
 * Plays a knockout among `finalists`, who are in order of rank, and returns the ties of each round.
 * Each round has new seeds, or it would only repeat the league's matches. A level tie goes to the better placed.
 */
export async function playBracket(finalists: number[], seeds: Seed[], referee: Referee): Promise<Tie[][]> {
  const rounds: Tie[][] = [];
  let places = bracketOrder(finalists.length);
  while (places.length > 1) {
    const roundSeeds = seeds.map((seed) => `${seed}-round-${rounds.length + 1}`);
    const pairs = Array.from({ length: places.length / 2 }, (_, i) => places.slice(2 * i, 2 * i + 2))
      .map((pair) => pair.filter((place) => place < finalists.length).sort((a, b) => a - b))
      .map((pair) => pair.map((place) => finalists[place]));
    const contested = pairs.filter((sides) => sides.length > 1);
    const matches = await playAll(contested.flatMap((sides) => bothWays(sides, roundSeeds)), referee);
    const ties = contested.map((sides) => settle(sides, matches.filter((match) => match.sides.includes(sides[0]))));
    rounds.push(ties);
    places = pairs.map((sides) => finalists.indexOf(ties.find((tie) => tie.sides === sides)?.winner ?? sides[0]));
  }
  return rounds;
}

function settle(sides: number[], matches: Match[]): Tie {
  const wins = sides.map((entrant) =>
    matches.filter((match) => {
      const seat = match.sides.indexOf(entrant);
      return verdict(match.outcome, seat, 1 - seat) > 0;
    }).length
  );
  return { sides, wins, winner: sides[wins[1] > wins[0] ? 1 : 0], matches };
}

/** What a round, from 0, is called. */
export function roundName(round: number, rounds: number): string {
  return ["Final", "Semifinal", "Quarterfinal"][rounds - 1 - round] ?? `Round of ${2 ** (rounds - round)}`;
}
