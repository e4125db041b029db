import type { Match, Results, Standing } from "../../../engine/classroom/tournament/mod.ts";

export interface Privacy {
  /** A name to show in place of each submission's. Given these, a submission that has none becomes "Entry 7". */
  aliases?: Record<string, string>;
  /** Whether to show the platform's ids, and what each fault was. */
  withDetails?: boolean;
}

/** The results with only what the public may see in their names, faults and forfeits. */
export function makePublic(results: Results, privacy: Privacy): Results {
  const { aliases, withDetails } = privacy;
  const names = publicNames(results, privacy);
  const disqualified = new Set(results.league.disqualified.map((entrant) => results.entrants[entrant].name));
  const screenStanding = (standing: Standing): Standing => ({
    ...standing,
    submission: names.get(standing.submission)!,
    // Students often name a species after themselves.
    species: aliases ? null : standing.species,
    fault: withDetails ? standing.fault : briefFault(standing, disqualified.has(standing.submission)),
  });
  const screenMatch = (match: Match): Match => {
    const { forfeit } = match.outcome;
    if (!forfeit || withDetails) return match;
    return { ...match, outcome: { ...match.outcome, forfeit: { ...forfeit, message: "" } } };
  };
  const rounds = results.bracket.rounds.map((ties) =>
    ties.map((tie) => ({ ...tie, matches: tie.matches.map(screenMatch) }))
  );
  return {
    seeds: results.seeds,
    entrants: results.entrants.map((entrant) => ({ ...entrant, name: names.get(entrant.name)! })),
    absentees: [],
    standings: results.standings.map(screenStanding),
    league: { ...results.league, matches: results.league.matches.map(screenMatch) },
    bracket: { ...results.bracket, rounds },
  };
}

/** By the submission's own name. No two are the same, since a page is found by its name. */
export function publicNames({ entrants, absentees }: Results, { aliases, withDetails }: Privacy): Map<string, string> {
  const aliasOf = new Map(Object.entries(aliases ?? {}).map(([name, alias]) => [fold(name), alias.trim()]));
  const taken = new Set<string>();
  return new Map([...entrants, ...absentees].map(({ name, student }, index) => {
    const shown = aliases ? aliasOf.get(fold(name)) || `Entry ${index + 1}` : name;
    const wanted = withDetails && student ? `${shown} (${student.id})` : shown;
    let unique = wanted;
    for (let copy = 2; taken.has(unique); copy++) unique = `${wanted} (${copy})`;
    taken.add(unique);
    return [name, unique];
  }));
}

/** A name as it is compared, however it was typed. */
function fold(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
}

function briefFault({ fault, species }: Standing, isDisqualified: boolean): string | null {
  if (fault === null) return null;
  if (species === null) return "Could not enter.";
  return isDisqualified ? "Forfeits every match." : "Forfeits some matches.";
}
