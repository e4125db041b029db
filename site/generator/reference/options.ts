import { type OptionDescription, worlds } from "../../../engine/mod.ts";
import { kebab } from "../../../engine/text/mod.ts";
import { toTitle } from "../page.ts";
import { type Documented, membersOf, summaryOf } from "./docs.ts";
import { blocks, code, frontMatter, table } from "./markdown.ts";

/** The source file of a stock species. */
export function speciesFile(rules: string, species: string): string {
  return `engine/worlds/${rules}/species/${species}.ts`;
}

/** The page on each world's defaults, options and species. `docs` holds each species' file. */
export function optionsPage(exported: Documented[], docs: Map<string, Documented[]>): string {
  const optionsOf = (name: string): Documented[] => exported.filter((each) => each.name === name).flatMap(membersOf);
  return blocks(
    frontMatter("Options and species", "What each world can be given, and what it starts with.", 2),
    "## Every world",
    "These are the engine's names. [Elements](elements.md) gives the same options as attributes.",
    table(["Option", "Meaning"], optionsOf("WorldOptions").map((option) => [code(option.name), summaryOf(option)])),
    "Default populations are for the default size, and scale with the area.",
    ...Object.entries(worlds).map(([rules, World]) => {
      const { width, height, speed, populations, species, options = {}, bases } = World.description;
      const meanings = new Map(optionsOf(`${World.name}Options`).map((option) => [option.name, summaryOf(option)]));
      return blocks(
        `## ${toTitle(rules)}`,
        `${summaryOf(exported.find(({ name }) => name === World.name)!)} It is ${width} wide and ${height} high, and ` +
          `plays at ${speed} steps a second. Species extend ${Object.keys(bases).map(linkTo).join(" or ")}. ` +
          `[The lesson](${rules}.md) has its rules.`,
        table(
          ["Option", "Attribute", "Default", "Values", "Meaning"],
          Object.entries(options).map((
            [name, option],
          ) => [code(name), code(kebab(name)), usual(option), range(option), meanings.get(name) ?? ""]),
        ),
        table(
          ["Species", "Count", "Behaviour"],
          Object.keys(species).map((name) => [
            code(name),
            `${populations[name] ?? 0}`,
            summaryOf(docs.get(speciesFile(rules, name))![0]),
          ]),
        ),
      );
    }),
  );
}

function linkTo(name: string): string {
  return `[\`${name}\`](engine.md#${name.toLowerCase()})`;
}

function usual({ default: value }: OptionDescription): string {
  return value === undefined ? "by size" : value && value < 0.01 ? `1/${1 / value}` : `${value}`;
}

function range({ min = 0, max = 1 }: OptionDescription): string {
  return `${min} to ${max.toLocaleString("en")}`;
}
