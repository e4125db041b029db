import type { Recording } from "../../session/mod.ts";
import { type Executor, UsageError, type Watch } from "../executor/mod.ts";
import { describeWorld } from "../jobs/mod.ts";
import { compareText } from "../submissions/mod.ts";
import { playBracket, type Tie } from "./bracket.ts";
import { digest } from "./digest.ts";
import type { Entrant, Field } from "./entrants.ts";
import { makeRoomFor, playFreeForAll } from "./free-for-all.ts";
import type { Journal } from "./journal.ts";
import {
  type Conditions,
  type Fixture,
  type Match,
  RECORD_MATCH,
  type Referee,
  seatNames,
  type Seed,
} from "./match.ts";
import { createReferee } from "./referee.ts";
import { playRoundRobin } from "./round-robin.ts";
import { emptyTally, type League, ranks, type Tally } from "./standings.ts";
import { playSwiss } from "./swiss.ts";

const MAX_MATCHES = 1_000_000;

export type Format = "round-robin" | "free-for-all" | "swiss";

export interface HoldOptions extends Watch {
  seeds: Seed[];
  format?: Format;
  /** How many Swiss rounds. */
  rounds?: number;
  /** How many of the best go on to a knockout. */
  bracket?: number;
  /** Matches that it has are not played again, so a tournament that was stopped goes on where it was. */
  journal?: Journal;
}

export interface Standing extends Tally {
  /** The submission's name, which never holds a platform's id. `entrants` and `absentees` have that. */
  submission: string;
  rank: number;
  /** The species that it entered, or null if it could not play. */
  species: string | null;
}

/** All that came of a tournament. Matches and ties name entrants by their position in `entrants`. */
export interface Results extends Field {
  seeds: Seed[];
  standings: Standing[];
  league: Omit<League, "tallies"> & { format: Format; conditions: Conditions };
  bracket: { conditions: Conditions; rounds: Tie[][] };
}

/**
 * Holds the tournament: the league, and then the bracket if there is one.
 * @throws {Failure} if the world's own code or a bystander's fails, or the settings are wrong.
 */
export async function hold(executor: Executor, field: Field, duel: Conditions, options: HoldOptions): Promise<Results> {
  const { entrants } = field;
  const { seeds, format = "round-robin", rounds: swissRounds = 1, bracket = 0, journal } = options;
  const meetings = { "round-robin": entrants.length - 1, "swiss": swissRounds, "free-for-all": 0 }[format];
  if (entrants.length * meetings * seeds.length > MAX_MATCHES) {
    throw new UsageError("that is more than 1,000,000 matches; give fewer seeds, or play Swiss rounds");
  }

  function refereeFor(conditions: Conditions): Referee {
    const referee = createReferee(executor, entrants, conditions, options);
    return journal ? withJournal(referee, journal, keysOf(executor, entrants, conditions)) : referee;
  }

  const conditions = format === "free-for-all"
    ? makeRoomFor(entrants.length, duel, (await describeWorld(executor, duel.world, options)).profile)
    : duel;
  const play = { "round-robin": playRoundRobin, "swiss": playSwiss, "free-for-all": playFreeForAll }[format];
  const fingerprints = entrants.map(({ fingerprint }) => fingerprint);
  const { tallies, ...league } = await play(fingerprints, seeds, refereeFor(conditions), swissRounds);
  const places = ranks(tallies);
  const finalists = places.map((rank, entrant) => ({ entrant, rank }))
    .filter(({ entrant }) => !league.disqualified.includes(entrant))
    .sort((a, b) => a.rank - b.rank).slice(0, bracket);
  const rounds = bracket ? await playBracket(finalists, seeds, refereeFor(duel)) : [];
  for (const { sides, outcome: { forfeit } } of rounds.flat().flatMap(({ matches }) => matches)) {
    if (forfeit) tallies[sides[forfeit.seat]].fault ??= `Forfeits in the bracket. ${forfeit.message}`;
  }
  return {
    ...field,
    seeds,
    standings: standingsOf(field, tallies, places),
    league: { ...league, format, conditions },
    bracket: { conditions: duel, rounds },
  };
}

function standingsOf({ entrants, absentees }: Field, tallies: Tally[], places: number[]): Standing[] {
  const played = entrants.map(({ name, species }, entrant) => ({
    submission: name,
    rank: places[entrant],
    species,
    ...tallies[entrant],
  }));
  const absent = absentees.map(({ name, fault }) => ({
    submission: name,
    rank: entrants.length + 1,
    species: null,
    ...emptyTally(),
    fault,
  }));
  return [...played, ...absent].sort((a, b) => a.rank - b.rank || compareText(a.submission, b.submission));
}

/** A digest of all that decides a fixture's outcome. */
function keysOf(executor: Executor, entrants: Entrant[], conditions: Conditions): (fixture: Fixture) => string {
  const setting = digest(executor.identity + JSON.stringify(conditions));
  const keys = entrants.map(({ program, species }) => digest(JSON.stringify([program, species])));
  return ({ seed, sides }) => digest(`${setting}${sides.map((side) => keys[side])} ${seed}`);
}

function withJournal(referee: Referee, journal: Journal, keyOf: (fixture: Fixture) => string): Referee {
  return (fixtures, report, isWanted) => {
    const keys = new Map<Fixture, string>();
    for (const fixture of fixtures) {
      const key = keyOf(fixture);
      const outcome = journal.recall(key);
      if (outcome) report(fixture, outcome);
      else keys.set(fixture, key);
    }
    return referee([...keys.keys()], (fixture, outcome) => {
      journal.add(keys.get(fixture)!, outcome);
      report(fixture, outcome);
    }, isWanted);
  };
}

/** Plays a match again, and keeps it as frames. A forfeited one ends before the step in which it failed. */
export function recordMatch(
  executor: Executor,
  results: Pick<Results, "entrants" | "league" | "bracket">,
  { seed, sides, outcome }: Match,
  stage: "league" | "bracket",
  { signal }: Watch = {},
): Promise<Recording> {
  const contenders = sides.map((side) => results.entrants[side]).map(({ program, species }) => ({ program, species }));
  const steps = outcome.forfeit ? Math.max(0, outcome.steps - 1) : outcome.steps;
  const { conditions } = results[stage];
  const contest = { sides: seatNames(sides.length), steps };
  const input = { conditions, seed, sides: contenders, hasPlainLooks: outcome.hasPlainLooks, contest };
  return executor.run(RECORD_MATCH, input, { signal });
}
