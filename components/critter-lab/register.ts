import { define } from "../define.ts";
import type { WorldEventMap } from "../viewer/events.ts";
import { Bench } from "./bench/bench.ts";
import { CritterLabElement } from "./critter-lab.ts";
import type { LabEventMap } from "./events.ts";

export type { CheckResult, Problem, SourceFile } from "../../engine/languages/program.ts";
export type { LabEventMap } from "./events.ts";
export type { LabMatch } from "./match.ts";
export { CritterLabElement };

define("critter-lab-bench", Bench);
define("critter-lab", CritterLabElement);

declare global {
  interface HTMLElementTagNameMap {
    "critter-lab": CritterLabElement;
  }
  // The events bubble, so any element and the document can hear them.
  interface GlobalEventHandlersEventMap extends WorldEventMap, LabEventMap {}
}
