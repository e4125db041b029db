import { type Description, type OptionDescription, worlds } from "../../../engine/mod.ts";
import { kebab } from "../../../engine/text/mod.ts";
import { toTitle } from "../page.ts";
import { speciesFile } from "../stock-sources.ts";
import { type Documented, membersOf, summaryOf } from "./docs.ts";
import { blocks, code, frontMatter, table } from "./markdown.ts";

/** The page on each world's defaults, options and species. `docs` holds each species' file. */
export function optionsPage(exported: Documented[], docs: Map<string, Documented[]>): string {
  const shared = membersOf(named("WorldOptions", exported)).map((option) => [code(option.name), summaryOf(option)]);
  return blocks(
    frontMatter("Options and species", "What each world can be given, and what it starts with.", 2),
    "## Every world",
    "These are the engine's names. [Elements](elements.md) gives the same options as attributes.",
    table(["Option", "Meaning"], shared),
    "Default populations are for the default size, and scale with the area.",
    ...Object.values(worlds).map(({ description }) => worldSection(description, exported, docs)),
  );
}

function named(name: string, symbols: Documented[]): Documented {
  const symbol = symbols.find((each) => each.name === name);
  if (!symbol) throw new Error(`the reference needs a doc comment for ${name}`);
  return symbol;
}

function worldSection(description: Description, exported: Documented[], docs: Map<string, Documented[]>): string {
  const { name: rules, width, height, speed, populations, species, options = {}, bases } = description;
  const title = toTitle(rules);
  const documented = membersOf(named(`${title}Options`, exported));
  const optionRows = Object.entries(options).map(([name, option]) => {
    return [code(name), code(kebab(name)), usual(option), range(option), summaryOf(named(name, documented))];
  });
  const speciesRows = Object.entries(species).map(([name, Species]) => {
    const summary = summaryOf(named(Species.name, docs.get(speciesFile(rules, name))!));
    return [code(name), `${populations[name] ?? 0}`, summary];
  });
  return blocks(
    `## ${title}`,
    `${
      summaryOf(named(title, exported))
    } It is ${width} wide and ${height} high, and plays at ${speed} steps a second. ` +
      `Species extend ${Object.keys(bases).map(linkTo).join(" or ")}. [The lesson](${rules}.md) has its rules.`,
    table(["Option", "Attribute", "Default", "Values", "Meaning"], optionRows),
    table(["Species", "Count", "Behaviour"], speciesRows),
  );
}

function linkTo(name: string): string {
  return `[\`${name}\`](engine.md#${name.toLowerCase()})`;
}

function usual({ default: value }: OptionDescription): string {
  if (value === undefined) return "by size";
  return value > 0 && value < 0.01 ? `1/${1 / value}` : `${value}`;
}

function range({ min = 0, max = 1, fixed }: OptionDescription): string {
  return `${min} to ${max.toLocaleString("en")}${fixed ? ", at the start only" : ""}`;
}
