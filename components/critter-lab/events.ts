import type { CheckResult } from "../../engine/classroom/checks/data/mod.ts";
import type { SourceFile } from "../../engine/languages/mod.ts";

/** The lab's own events. They bubble and are composed. */
export interface LabEventMap {
  "lab-change": CustomEvent<{ files: SourceFile[] }>;
  "lab-check": CustomEvent<{ passed: boolean; results: CheckResult[] }>;
}
