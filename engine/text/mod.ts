/**
 * Options as text, for attributes, addresses and command-line flags alike. It needs no DOM.
 *
 * ```ts
 * const start = parseWorld({ rules: "zoo", size: "40x30", populations: "25 ants, 5 lions" });
 * createWorld(start).counts; // { ant: 25, lion: 5 }
 * ```
 * @module
 */
export { createWorld } from "./create.ts";
export { csvCell, csvRow } from "./csv.ts";
export { explain, type TextError } from "./explain.ts";
export { decodeReplay, encodeReplay, MAX_REPLAY, pack, unpack } from "./link.ts";
export { kebab, toChance, toNumber, toSeed } from "./values.ts";
export { CONTROLS, parseFlag, parseViewer, VIEWER_OPTIONS, type ViewerSettings, VIEWS } from "./viewer.ts";
export { type Attributes, parseWorld, type Start, WORLD_OPTIONS } from "./world.ts";
