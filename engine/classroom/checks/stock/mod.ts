import type { AddCheck, Check } from "../test.ts";
import { arena } from "../../../worlds/arena/course/checks.ts";
import { city } from "../../../worlds/city/course/checks.ts";
import type { Assignment } from "./common.ts";
import { forage } from "../../../worlds/forage/course/checks.ts";
import { kingdom } from "../../../worlds/kingdom/course/checks.ts";
import { zoo } from "../../../worlds/zoo/course/checks.ts";

/** What students are asked to write in each world, by the world's name. */
export const assignments: Readonly<Record<string, Assignment>> = { arena, zoo, city, forage, kingdom };

/** One rule of one species, and its check. */
export interface Rule {
  species: string;
  name: string;
  check: Check;
}

/** The rules that `define` adds. */
export function listRules(define: (check: AddCheck) => void): Rule[] {
  const rules: Rule[] = [];
  define((species, name, check) => {
    if (typeof species !== "string" || typeof name !== "string" || typeof check !== "function") {
      throw new TypeError(
        'check() takes a species, a name and a function: check("rabbit", "the rule", (test) => { … })',
      );
    }
    rules.push({ species: species.toLowerCase(), name, check });
  });
  return rules;
}

/** The rules of a world's stock species. */
export function stockRules(rules: string): Rule[] {
  return Object.hasOwn(assignments, rules) ? listRules(assignments[rules].checks) : [];
}
