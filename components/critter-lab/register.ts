import { define } from "../define.ts";
import type { WorldEventMap } from "../viewer/mod.ts";
import { CoverCard } from "./covers/cover.ts";
import { SituationPlayer } from "./covers/situation.ts";
import { CritterLabElement } from "./critter-lab.ts";
import type { LabEventMap } from "./events.ts";
import { EditorPane } from "./views/editor-pane.ts";

export type { CheckResult } from "../../engine/classroom/checks/data/mod.ts";
export type { Problem, SourceFile } from "../../engine/languages/mod.ts";
export type { LabEventMap } from "./events.ts";
export type { LabMatch } from "./match.ts";
export { CritterLabElement };

define("critter-lab-editor", EditorPane);
define("critter-lab-cover", CoverCard);
define("critter-lab-situation", SituationPlayer);
define("critter-lab", CritterLabElement);

declare global {
  interface HTMLElementTagNameMap {
    "critter-lab": CritterLabElement;
  }
  // The events bubble, so any element and the document can hear them.
  interface GlobalEventHandlersEventMap extends WorldEventMap, LabEventMap {}
}
