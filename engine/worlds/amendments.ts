// What a record from before a rule was mended says, if it now comes out differently.
import type { Amendment } from "../core/public/mod.ts";

const JAVA_CONSTRUCTORS =
  "a Java class that is named like a stock species now gets that species' constructor arguments";

export const ARENA_AMENDMENT: Amendment = {
  revision: 2,
  notice: "Java now reads an opponent's true colour, and code that covers every Species sees a stranger as NONE.",
};

export const ZOO_AMENDMENT: Amendment = {
  revision: 2,
  notice: "suicide() is now a death of its own, before the moves; a new critter no longer senses neighbours who are " +
    `yet to be placed; and ${JAVA_CONSTRUCTORS}.`,
};

export const FORAGE_AMENDMENT: Amendment = {
  revision: 2,
  notice:
    "As in the courses' simulators, a critter now senses its neighbours as they were when its turn began, and a " +
    `fighter is told its rival's glyph as it is in the fight; and ${JAVA_CONSTRUCTORS}.`,
};

export const KINGDOM_AMENDMENT: Amendment = { revision: 2, notice: `In the kingdom, ${JAVA_CONSTRUCTORS}.` };
