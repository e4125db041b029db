import type { Problem } from "../../../languages/mod.ts";

/** Where a check comes from. */
export type CheckKind = "stock" | "derived" | "written" | "structure";

/** A check, before it has run. */
export interface CheckTitle {
  /** Such as `"bird.moves"`: the species, a dot and a key. It is unique in its list, and the same in every run. */
  id: string;
  kind: CheckKind;
  /** In lower case. The checks of a world's rules have `RULES`. */
  species: string;
  /** The rule, such as "moves 3 north, 3 east, 3 south, 3 west". */
  name: string;
}

/** The verdict of one check. */
export interface CheckResult extends CheckTitle {
  passed: boolean;
  /** What differs, such as "move 4: expected EAST, got NORTH". Empty if it passed. */
  message: string;
  /** Where the user's code went wrong, if it threw. */
  problem?: Problem;
  /** The smallest situation that shows the failure, where one life can show it. */
  replay?: Replay;
}

/** The last moments of one critter's life, up to its wrong answer. */
export interface Replay {
  /** What is compared, such as "move" or "glyph". */
  aspect: string;
  /** The two critters differ only in the last of these. */
  moments: Moment[];
}

/** One step of a life. Step 0 is its birth. */
export interface Moment {
  step: number;
  /** What is near it as the step begins. */
  around: Sight[];
  /** What happens to it in the step, such as "eats" or "fights a lion". */
  events: string[];
  expected: Pose;
  actual: Pose;
}

/** Something `dx` cells east and `dy` cells south of a critter. */
export interface Sight {
  dx: number;
  dy: number;
  /** A species, a layer, `"grass"`, `"food"` or `"wall"`. */
  name: string;
  /** Only critters have these two. */
  glyph?: string;
  color?: string;
}

/** A critter as a step leaves it. */
export interface Pose {
  /** Its answer in the aspect that is compared, such as "EAST". Empty if it was not asked. */
  answer: string;
  /** The cells east and south that it went in this step. */
  dx: number;
  dy: number;
  glyph: string;
  color: string;
  /** Where agents face a direction: "NORTH", "EAST", "SOUTH" or "WEST". */
  facing?: string;
}

/** The id of a species' check. Any text will do as `key`. */
export function checkId(species: string, key: string): string {
  const words = key.normalize("NFC").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["check"];
  return `${species.toLowerCase()}.${words.join("-")}`;
}
