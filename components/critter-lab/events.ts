import type { CheckResult, SourceFile } from "../../engine/languages/program.ts";

/** The lab's own events. They bubble and are composed. */
export interface LabEventMap {
  "lab-change": CustomEvent<{ files: SourceFile[] }>;
  "lab-check": CustomEvent<{ passed: boolean; results: CheckResult[] }>;
}
