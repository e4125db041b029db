import type { SourceFile } from "../../engine/languages/program.ts";
import { CONTROLS, kebab, type Start, WORLD_OPTIONS } from "../../engine/text/mod.ts";
import { sameFiles } from "./files.ts";
import type { LabMatch } from "./match.ts";
import type { Project } from "./project.ts";

type Attributes = Record<string, unknown>;

/** A match is there to be watched as it was scored. */
const MATCH_CONTROLS = CONTROLS.filter((name) => !["clear", "add", "tools", "seed", "share"].includes(name));

/** A lab's attributes as the viewer is to read them: a match or a recorded run takes the place of the world's. */
export function amendAttributes(
  given: Attributes,
  match?: LabMatch,
  project?: Project,
  files: readonly SourceFile[] = [],
): Attributes {
  // Classes on the page's thread cannot enter the sandbox.
  const attributes = { ...given, species: undefined };
  if (match) return { ...attributes, ...matchAttributes(given, match) };
  if (!project?.record) return attributes;
  const { record, starter, isShared } = project;
  // Other code makes another run, so only the options carry over.
  const world = sameFiles(files, starter) ? { replay: record } : optionAttributes(record);
  return { ...attributes, ...isShared && { "start-step": undefined, tool: undefined }, ...world };
}

function matchAttributes(given: Attributes, match: LabMatch): Attributes {
  const { rules, options, steps, checksum, entrants } = match;
  return {
    ...checksum ? { replay: { version: 1, rules, options, inputs: [], steps, checksum } } : optionAttributes(match),
    "start-step": given["start-step"] ?? 0,
    controls: given.controls ?? MATCH_CONTROLS,
    labels: Object.fromEntries(entrants.map(({ name, label }) => [name, label])),
  };
}

function optionAttributes({ rules, options }: Start): Attributes {
  const values: Attributes = { ...options, rules };
  return Object.fromEntries(WORLD_OPTIONS.map((name) => [kebab(name), values[name]]));
}
