/**
 * Defines `<critter-world>` and `<zombie-city>`, and exports the engine again.
 * @module
 */
import { CritterWorldElement } from "./critter-world/critter-world.ts";
import { define } from "./define.ts";
import type { WorldEventMap } from "./viewer/mod.ts";
import { ZombieCityElement } from "./zombie-city/zombie-city.ts";

export * from "../engine/mod.ts";
export type { WorldErrorDetail, WorldEventMap, WorldState } from "./viewer/mod.ts";
export { registerWorld } from "./viewer/mod.ts";
export { CritterWorldElement, ZombieCityElement };

define("critter-world", CritterWorldElement);
define("zombie-city", ZombieCityElement);

declare global {
  interface HTMLElementTagNameMap {
    "critter-world": CritterWorldElement;
    "zombie-city": ZombieCityElement;
  }
  // The events bubble, so any element and the document can hear them.
  interface GlobalEventHandlersEventMap extends WorldEventMap {}
}
