/**
 * What the world elements, the lab and the results pages share.
 * @module
 */
export { keepKeys } from "./controllers/keys.ts";
export type { Player } from "./controllers/player.ts";
export { Visibility } from "./controllers/visibility.ts";
export type { WorldErrorDetail, WorldEventMap, WorldState } from "./events.ts";
export { registerWorld } from "./registry.ts";
export { embedAddress, iframeFor, type Shares } from "./share.ts";
export { theme } from "./theme.ts";
export { Viewer } from "./viewer.ts";
export { banner, type Say, translator } from "./views/labels.ts";
