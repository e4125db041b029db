import { OptionError, worlds } from "../mod.ts";
import { kebab } from "./values.ts";

/** A wrong attribute, query parameter or flag. `option` is its name in kebab case, and `message` the cause. */
export interface TextError extends OptionError {
  /** A right value for it. */
  example: string;
}

const EXAMPLES: Record<string, string> = {
  rules: "zoo",
  size: "70x50",
  map: ".... ....",
  controls: "play step counts",
  tool: "inspect",
  view: "dots",
  replay: "1.WyJ6b28i…",
};

/**
 * Turns an `OptionError`, from the parsers or from building a world of these rules, into a `TextError`.
 * Other errors come back as they are.
 */
export function explain(error: unknown, rules: string): unknown {
  const { option, message } = error as OptionError;
  if (!option) return error;
  const { populations, options } = worlds[rules].description, [species] = Object.keys(populations);
  const example = { ...EXAMPLES, populations: `${species}:25`, place: `${species}:3,4` }[option] ??
    `${options?.[option]?.default ?? 10}`;
  return Object.assign(new OptionError(message.replace(option, kebab)), { option: kebab(option), example });
}
