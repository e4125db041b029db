/**
 * Options as text, for attributes, addresses and command-line flags alike. It needs no DOM.
 *
 * ```ts
 * const start = parseWorld({ rules: "zoo", size: "40x30", populations: "25 ants, 5 lions" });
 * createWorld(start).counts; // { ant: 25, lion: 5 }
 * ```
 * @module
 */
export { fromBase64Url, toBase64Url } from "./base64.ts";
export { createWorld, stockWorld } from "./create.ts";
export { csvCell, csvRow } from "./csv.ts";
export { explain, type TextError } from "./explain.ts";
export { decodeReplay, encodeReplay, MAX_ADDRESS, MAX_REPLAY } from "./link.ts";
export { isHeavy } from "./weight.ts";
export { findNearMiss } from "./near-miss.ts";
export { STOCK_PROFILES } from "./stock.ts";
export { type Attributes, kebab, parseFlag, readAttribute, toChance, toNumber, toSeed } from "./values.ts";
export {
  type Control,
  CONTROLS,
  MENU_CONTROLS,
  parseViewer,
  TOOLBAR_CONTROLS,
  VIEWER_OPTIONS,
  type ViewerSettings,
  VIEWS,
} from "./viewer.ts";
export { parseProfile, parseRules, parseWorld, type Start, WORLD_OPTIONS } from "./world.ts";

// For the elements, which may not import the core.
export { MAX_STEPS, profileOf, rangeOf, whole } from "../core/mod.ts";
