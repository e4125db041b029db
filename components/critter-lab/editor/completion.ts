import {
  completeAnyWord,
  type Completion,
  CompletionContext,
  type CompletionSource,
  ifNotIn,
} from "@codemirror/autocomplete";
import { CONSTANTS, describeWorld } from "../../../engine/languages/names.ts";

/** A method or property, as the engine's source declares it. */
export interface Member {
  name: string;
  /** Its parameters' names and types. A property has none. */
  parameters?: [name: string, type: string][];
  type: string;
  doc: string;
}

/** The engine's classes and interfaces by name, each with its inherited members. */
export type Api = Record<string, Member[]>;

/** Read from the engine's doc comments by the build. */
declare const ENGINE_API: Api;

const JAVA_COLORS = "BLACK BLUE CYAN DARK_GRAY GRAY GREEN LIGHT_GRAY MAGENTA ORANGE PINK RED WHITE YELLOW".split(" ");
const NOT_CODE = ["string", "string.special", "comment"];

/** Completes the constants, the base classes' members and what those lead to, and else the file's own words. */
export function completeEngineNames(rules: string, inJava: boolean): CompletionSource {
  const bases = Object.keys(describeWorld(rules).bases);
  const inherited = distinct(bases.flatMap((base) => ENGINE_API[base]), ({ name }) => name)
    .filter(({ name }) => !inJava || name !== "random");
  const types = new Map(inherited.flatMap(({ name, type, parameters = [] }) => [[name, type], ...parameters]));
  const families: Record<string, string[]> = inJava ? { Color: JAVA_COLORS } : {};
  for (const name in CONSTANTS) families[name] = Object.keys(CONSTANTS[name]);
  const globals = [...Object.keys(families), ...inJava ? [] : bases].map((label) => ({ label, boost: 1 }));

  return ifNotIn(NOT_CODE, async (context) => {
    const [, owner, word] = context.matchBefore(/(?:[\w$]+\.)?[\w$]*/)!.text.match(/(?:(.+)\.)?(.*)/)!;
    if (!owner && !word && !context.explicit || /^\d/.test(owner ?? word)) return null;
    const result = { from: context.pos - word.length, validFor: /^[\w$]*$/ };
    if (Object.hasOwn(families, owner)) return { ...result, options: families[owner].map((label) => ({ label })) };
    const members = ENGINE_API[types.get(owner)!];
    if (members) return { ...result, options: members.map(describe) };
    const words = (await completeAnyWord(new CompletionContext(context.state, context.pos, true)))!.options;
    const known = [...!owner || owner === "this" ? inherited.map(describe) : [], ...owner ? [] : globals];
    return { ...result, options: distinct([...known, ...words], ({ label }) => label) };
  });
}

function describe({ name, parameters, type, doc }: Member): Completion {
  const call = parameters ? `(${parameters.map(([name]) => name).join(", ")})` : "";
  return { label: name, detail: `${call}: ${type}`, info: doc, boost: 1 };
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
