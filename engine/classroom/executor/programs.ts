// A program crosses to a sandbox once. In a job's input it stands as its number.
import type { Program } from "../../languages/program/mod.ts";

interface ProgramNumber {
  $program: number;
}

export function packPrograms(input: unknown, numberOf: (program: Program) => number): unknown {
  return replaceIn(input, (part) => {
    if ("code" in part && "origins" in part) return { $program: numberOf(part as Program) };
  });
}

export function unpackPrograms(input: unknown, programs: readonly Program[]): unknown {
  return replaceIn(input, (part) => "$program" in part ? programs[(part as ProgramNumber).$program] : undefined);
}

/** A copy of plain data, with other objects in the place of those for which `replace` gives one. */
function replaceIn(value: unknown, replace: (part: object) => object | undefined): unknown {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => replaceIn(item, replace));
  return replace(value) ?? replaceInFields({ ...value }, replace);
}

function replaceInFields(copy: Record<string, unknown>, replace: (part: object) => object | undefined): object {
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = replaceIn(copy[key], replace);
  return copy;
}
