import { checkId } from "./results.ts";

/** How one species of a solution behaves, as JSON. It holds answers and counts, and nothing of the source. */
export interface Observation {
  version: 1;
  species: string;
  /** One for each check. */
  aspects: { key: string }[];
}

/** The observations without all that only these checks need: what a students' page may hold. */
export function hideChecks(observations: readonly Observation[], ids: readonly string[]): Observation[] {
  return observations
    .map((each) => ({ ...each, aspects: each.aspects.filter(({ key }) => !ids.includes(checkId(each.species, key))) }))
    .filter(({ aspects }) => aspects.length > 0);
}
