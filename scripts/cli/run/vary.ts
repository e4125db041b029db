import { InvalidArgumentError } from "commander";
import { expandRange } from "../../../engine/classroom/tournament/mod.ts";
import { asArgument } from "../flags.ts";

/** One `--vary`: an option in kebab case or a species, and the text of each value. */
export interface Variation {
  name: string;
  values: string[];
}

/** Reads "sight=5,10" or "lion=1..5". Values that hold commas themselves are parted by "|" or ";". */
export function parseVariation(text: string, earlier: Variation[] = []): Variation[] {
  const [, word, list = ""] = /^\s*(?:--)?([^=:\s]+)\s*[=:]([^]*)$/.exec(text) ?? [];
  const values = list.split(/[|;]/.exec(list)?.[0] ?? ",").map((value) => value.trim()).filter(Boolean);
  if (!values.length) throw new InvalidArgumentError("Write a name and its values, as regrowth=0.002,0.01.");
  const name = word.replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
  if (earlier.some((each) => each.name === name)) throw new InvalidArgumentError(`Give all values of ${name} at once.`);
  return [...earlier, { name, values: [...new Set(values.flatMap((value) => asArgument(expandRange, value)))] }];
}

/** Every way to choose one value of each variation. The last changes fastest. */
export function combinations(variations: Variation[]): Record<string, string>[] {
  return variations.reduce<Record<string, string>[]>(
    (chosen, { name, values }) => chosen.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [{}],
  );
}
