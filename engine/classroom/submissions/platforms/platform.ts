import type { Entry } from "../tree.ts";

export type PlatformName = "Canvas" | "Moodle" | "Blackboard" | "Brightspace";

/** An entry of a platform's download, with what its name tells. */
export interface Upload {
  entry: Entry;
  student: string;
  /** The platform's id for the student. */
  id: string;
  /** The name that the student gave it. A folder that the platform made has none. */
  file?: string;
  /** Only Canvas tells. */
  late?: boolean;
  /** When it was handed in, as a number that grows with time; `NaN` if its date cannot be read. */
  attempt?: number;
}

/** How a course platform names the entries of its download. */
export interface Platform {
  name: PlatformName;
  /** Those of the entries that have this platform's names. */
  recognize(entries: Entry[]): Upload[] | Promise<Upload[]>;
  /** A file that the platform adds to the download, and that is nobody's. */
  index?: string;
}

/** The entries whose names match, each with the pattern's named groups. */
export function matching(entries: Entry[], pattern: RegExp): { entry: Entry; parts: Record<string, string> }[] {
  return entries.flatMap((entry) => {
    const parts = pattern.exec(entry.name.normalize())?.groups;
    return parts ? [{ entry, parts }] : [];
  });
}
