// What `assignment new` writes.
import {
  capitalized,
  dialectNamed,
  loadLanguages,
  skeletonOf,
  type SourceFile,
  starterOf,
} from "../../languages/mod.ts";
import { UsageError } from "../executor/mod.ts";
import type { KnownWorld } from "../jobs/mod.ts";
import type { OutputFiles } from "../submissions/mod.ts";
import { SETTINGS_FILE } from "./settings.ts";

export interface TemplateOptions {
  /** The name of one of `DIALECTS`. */
  dialect: string;
  /** The classes to write. Left out: the one that the world's lab starts with. */
  species?: string[];
  /** The files of a user's own world. */
  worldFiles?: SourceFile[];
}

/** A whole assignment, with a sample species as its solution. */
export async function newAssignment({ profile, target }: KnownWorld, options: TemplateOptions): Promise<OutputFiles> {
  const { dialect, worldFiles = [] } = options;
  const { ending } = dialectNamed(dialect);
  await loadLanguages();
  const sample = starterOf(target, dialect);
  const sampleName = sample.name.slice(0, -ending.length);
  const classNames = (options.species ?? [sampleName]).map(capitalized);
  const unfit = classNames.find((name) => !/^\p{L}[\p{L}\d]*$/u.test(name));
  if (unfit) throw new UsageError(`"${unfit}" cannot be the name of a class`);

  const title = `The ${classNames.join(" and the ").toLowerCase()}`;
  const files: OutputFiles = new Map([
    [SETTINGS_FILE, settings(title, worldFiles.length ? "world" : profile.name, classNames[0].toLowerCase())],
    ["handout.md", handout(profile.name, classNames)],
  ]);
  for (const name of classNames) {
    const solution = { name: name + ending, text: sample.text.replace(RegExp(`\\b${sampleName}\\b`, "g"), name) };
    files.set(`solution/${solution.name}`, solution.text);
    files.set(`starter/${solution.name}`, skeletonOf(solution, target).text);
  }
  for (const { name, text } of worldFiles) files.set(`world/${name}`, text);
  return files;
}

function settings(title: string, rules: string, species: string): string {
  return `title: ${title}
rules: ${rules}

# Each species in solution/ is marked, with a point for each check. "critter-world assignment check" lists the checks.
# points:
#   ${species}: 10
# hidden: [${species}.color]
# structure:
#   ${species}: [private fields, no static state, comment]

# For the tournament, and for sparring in the lab.
# steps: 1000
# count: 25
`;
}

function handout(world: string, classNames: string[]): string {
  const sections = classNames.map((name) => `## ${name}\n\nSay here how it looks, moves and fights.\n`);
  const intro = `Write each class below for the ${world}. **Check my critter** in the lab shows what is left to do.\n`;
  return [intro, ...sections].join("\n");
}
