// `--assignment`, whose settings stand in for flags that were not given.
import { type Command, Option } from "commander";
import { type Assignment, readAssignment, SETTINGS_FILE } from "../../../engine/classroom/assignment/mod.ts";
import { parseFlag } from "../../../engine/text/mod.ts";
import { entryAt } from "../submissions/disk.ts";

export function assignmentFlag(): Option {
  return new Option("--assignment <folder>", `take the settings from ${SETTINGS_FILE} there; a flag overrides them`);
}

/** The folder that a path means: it may also name the settings' own file. */
export function assignmentFolderAt(path: string): string {
  return path.replace(/(^|[/\\])assignment\.ya?ml$/i, "$1") || ".";
}

export function readAssignmentAt(path: string): Promise<Assignment> {
  return readAssignment({ ...entryAt(assignmentFolderAt(path)), name: path });
}

/** Gives these of a command's flags the assignment's values, unless they were typed. */
export function takeSettings(command: Command, { flags }: Assignment, keys: string[]): void {
  for (const option of command.options.filter((each) => keys.includes(each.name()))) {
    const text = flags.get(option.name())?.value;
    if (!text || command.getOptionValueSource(option.attributeName()) === "cli") continue;
    const value = option.isBoolean() ? parseFlag(text) : option.parseArg?.(text, undefined) ?? text;
    command.setOptionValueWithSource(option.attributeName(), value, "config");
  }
}

export const LIMIT_KEYS = ["time-limit", "memory-limit"];
