import { OptionError, type WorldProfile } from "../mod.ts";
import { homesOfOption, STOCK_PROFILES } from "./stock.ts";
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
  sliders: "all",
  recording: "{…}",
  replay: "1.WyJ6b28i…",
};

/** A right value for an attribute, which is named in camel case. */
export function exampleOf(name: string, profile: WorldProfile): string {
  const species = Object.keys(profile.populations)[0] ?? profile.species[0];
  const examples = { ...EXAMPLES, populations: `${species}:25`, place: `${species}:3,4`, highlight: species };
  if (Object.hasOwn(examples, name)) return examples[name as keyof typeof examples];
  const option = profile.options[name] ?? homesOfOption(name)[0]?.options[name];
  return `${option?.default ?? 10}`;
}

/**
 * Turns an `OptionError`, from the parsers or from building this world, into a `TextError`.
 * Other errors come back as they are.
 */
export function explain(error: unknown, profile: WorldProfile = STOCK_PROFILES[0]): unknown {
  const { option, message } = Object(error) as OptionError;
  if (!option) return error;
  const name = option === "facing" ? "place" : option;
  const explained = new OptionError(message.replace(name, kebab));
  return Object.assign(explained, { option: kebab(name), example: exampleOf(name, profile) });
}

/** Does some parsing or building, and explains what it throws. */
export function explaining<Result>(profile: WorldProfile | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(error, profile);
  }
}
