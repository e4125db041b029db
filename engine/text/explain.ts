import { type Description, OptionError, worlds } from "../mod.ts";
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

/** The world that has this option as its own. */
export function homeOf(option: string): Description | undefined {
  return Object.values(worlds).map(({ description }) => description).find(({ options }) => options?.[option]);
}

/**
 * Turns an `OptionError`, from the parsers or from building a world of these rules, into a `TextError`.
 * Other errors come back as they are.
 */
export function explain(error: unknown, rules: string): unknown {
  const { option: given, message } = error as OptionError, option = given === "facing" ? "place" : given;
  if (!option) return error;
  const [species] = Object.keys(worlds[rules].description.populations);
  const example = { ...EXAMPLES, populations: `${species}:25`, place: `${species}:3,4` }[option] ??
    `${homeOf(option)?.options?.[option].default ?? 10}`;
  return Object.assign(new OptionError(message.replace(option, kebab)), { option: kebab(option), example });
}
