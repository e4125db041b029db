import { courses } from "../worlds/courses.ts";
import type { Setting } from "./language.ts";
import { stockTarget, type Target } from "./program/mod.ts";

export function settingOf(target: Target): Setting {
  return { target, course: target.course ? courses[target.course] : undefined };
}

export function stockSettings(): Required<Setting>[] {
  return Object.entries(courses).map(([name, course]) => ({ target: stockTarget(name), course }));
}
