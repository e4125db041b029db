import { playBracket, type Tie } from "../../../engine/classroom/tournament/bracket.ts";
import { makeRoomFor, playFreeForAll } from "../../../engine/classroom/tournament/free-for-all.ts";
import type { Conditions, Match, Seed } from "../../../engine/classroom/tournament/match.ts";
import { playRoundRobin } from "../../../engine/classroom/tournament/round-robin.ts";
import { emptyTally, ranks, type Tally } from "../../../engine/classroom/tournament/standings.ts";
import { UsageError } from "../errors.ts";
import type { Pool } from "../pool/pool.ts";
import { compareText, type Submission } from "../submissions/read.ts";
import type { TournamentFlags } from "./conditions.ts";
import { enter, type Entrant } from "./entrants.ts";
import type { Journal } from "./journal.ts";
import { createReferee } from "./referee.ts";

const MAX_MATCHES = 1_000_000;

export interface Standing extends Tally {
  submission: string;
  rank: number;
  /** The species that it entered, or null if it could not play. */
  species: string | null;
}

/** All that came of a tournament. Matches and ties name entrants by their position in `entrants`. */
export interface Results {
  entrants: Entrant[];
  seeds: Seed[];
  standings: Standing[];
  league: { isFreeForAll: boolean; conditions: Conditions; matches: Match[] };
  bracket: { conditions: Conditions; rounds: Tie[][] };
}

/** Holds the tournament: the league, and then the bracket if there is one. */
export async function hold(
  pool: Pool,
  submissions: Submission[],
  duel: Conditions,
  { seed: seeds, freeForAll = false, bracket = 0, species }: TournamentFlags,
  journal?: Journal,
): Promise<Results> {
  const { entrants, absentees } = await enter(pool, submissions, duel.rules, species), { length } = entrants;
  if (!freeForAll && length * (length - 1) * seeds.length > MAX_MATCHES) {
    throw new UsageError("that is more than 1,000,000 matches; give fewer seeds");
  }
  const conditions = freeForAll ? makeRoomFor(length, duel) : duel;
  const play = freeForAll ? playFreeForAll : playRoundRobin, field = entrants.map(({ fingerprint }) => fingerprint);
  const league = await play(field, seeds, createReferee(pool, entrants, conditions, journal));
  const places = ranks(league.tallies);
  const finalists = [...entrants.keys()].filter((entrant) => !league.disqualified.has(entrant))
    .sort((a, b) => places[a] - places[b]).slice(0, bracket);
  const rounds = bracket ? await playBracket(finalists, seeds, createReferee(pool, entrants, duel, journal)) : [];
  for (const { sides, outcome: { forfeit } } of rounds.flat().flatMap(({ matches }) => matches)) {
    if (forfeit) league.tallies[sides[forfeit.seat]].fault ??= `Forfeits in the bracket. ${forfeit.message}`;
  }
  const standings: Standing[] = [
    ...entrants.map(({ name, species }, i) => ({ submission: name, rank: places[i], species, ...league.tallies[i] })),
    ...absentees.map(({ name, fault }) => ({
      submission: name,
      rank: length + 1,
      species: null,
      ...emptyTally(),
      fault,
    })),
  ];
  return {
    entrants,
    seeds,
    standings: standings.sort((a, b) => a.rank - b.rank || compareText(a.submission, b.submission)),
    league: { isFreeForAll: freeForAll, conditions, matches: league.matches },
    bracket: { conditions: duel, rounds },
  };
}
