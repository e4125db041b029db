import { closest, OptionError } from "../core/mod.ts";
import type { WorldProfile } from "../mod.ts";
import { exampleOf, type TextError } from "./explain.ts";

/** Attributes of HTML and of frameworks that are only a slip away from a name of ours, or of a user's option. */
const FOREIGN_NAMES = new Set(
  [
    "class",
    "dir",
    "hidden",
    "id",
    "inert",
    "is",
    "key",
    "lang",
    "name",
    "part",
    "ref",
    "role",
    "slot",
    "style",
    "title",
  ],
);
const FOREIGN_FORMS = /^(data-|aria-|on|_|[a-z]{1,2}-)|[^\w-]/;

/**
 * The error for the first of the `given` names that is a slip for one of the `known` ones, such as `sead` for `seed`.
 * Names that are not ours give none. All names are in kebab case.
 */
export function findNearMiss(
  given: readonly string[],
  known: readonly string[],
  profile: WorldProfile,
): TextError | undefined {
  for (const name of given) {
    if (known.includes(name) || FOREIGN_NAMES.has(name) || FOREIGN_FORMS.test(name)) continue;
    const meant = closest(name, known);
    if (!meant || given.includes(meant)) continue;
    const camelCase = meant.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const error = new OptionError(`there is no attribute "${name}"; did you mean "${meant}"?`);
    return Object.assign(error, { option: meant, example: exampleOf(camelCase, profile) });
  }
}
