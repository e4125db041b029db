import type { Executor, Watch } from "../executor/mod.ts";
import { type Conditions, type Contender, type Match, verdict } from "./match.ts";
import { createReferee } from "./referee.ts";
import { bothWays } from "./schedule.ts";

/** How one's own side has done. */
export interface SparringTally {
  wins: number;
  losses: number;
  draws: number;
}

export interface SparringOptions extends Watch {
  /** Each seed, from 1 on, is played from both sides. */
  matches?: number;
  /** Hears each match as it ends. In its `sides`, 0 is oneself and 1 the rival. */
  onMatch?(match: Match, tally: SparringTally): void;
}

/**
 * Plays one species against another as a round robin would, and returns the matches in order. It ends early once a side
 * has had to be stopped by force, which would put that side out of a tournament.
 */
export async function spar(
  executor: Executor,
  me: Contender,
  rival: Contender,
  conditions: Conditions,
  options: SparringOptions = {},
): Promise<Match[]> {
  const { matches = 100, onMatch } = options;
  const seeds = Array.from({ length: Math.ceil(matches / 2) }, (_, index) => index + 1);
  const fixtures = bothWays([0, 1], seeds);
  const played: Match[] = [];
  const tally = { wins: 0, losses: 0, draws: 0 };
  let wasStopped = false;
  await createReferee(executor, [me, rival], conditions, options)(fixtures, (fixture, outcome) => {
    const match = { ...fixture, outcome };
    const result = verdict(outcome, fixture.sides.indexOf(0), fixture.sides.indexOf(1));
    tally[result > 0 ? "wins" : result < 0 ? "losses" : "draws"]++;
    played[fixtures.indexOf(fixture)] = match;
    wasStopped ||= outcome.forfeit?.fatal ?? false;
    onMatch?.(match, { ...tally });
  }, () => !wasStopped);
  return played.filter(Boolean);
}
