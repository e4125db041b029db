import { course as arena } from "./arena/course/mod.ts";
import { course as city } from "./city/course/mod.ts";
import type { Course } from "./course/mod.ts";
import { course as forage } from "./forage/course/mod.ts";
import { course as kingdom } from "./kingdom/course/mod.ts";
import { course as zoo } from "./zoo/course/mod.ts";

/** Each stock world's course, by the world's name. */
export const courses: Readonly<Record<string, Course>> = { arena, zoo, city, forage, kingdom };
