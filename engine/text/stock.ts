// The stock worlds: the default for a name, and the source of hints such as 'needs rules="zoo"'.
import { oneOf, profileOf } from "../core/mod.ts";
import { type WorldProfile, worlds } from "../mod.ts";

export const STOCK_PROFILES: readonly WorldProfile[] = Object.values(worlds)
  .map(({ description }) => profileOf(description));

/** The one of `profiles` with this name. */
export function findProfile(rules: string, profiles: readonly WorldProfile[] = STOCK_PROFILES): WorldProfile {
  return profiles[oneOf("rules", rules, profiles.map(({ name }) => name))];
}

/** The stock worlds that have this option as their own. */
export function homesOfOption(option: string): WorldProfile[] {
  return STOCK_PROFILES.filter(({ options }) => Object.hasOwn(options, option));
}

/** Some worlds as the advice `rules="zoo" or "kingdom"`. */
export function asRules(profiles: readonly WorldProfile[]): string {
  return `rules=${profiles.map(({ name }) => `"${name}"`).join(" or ")}`;
}
