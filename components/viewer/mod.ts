/**
 * What the world elements, the lab and the results pages share.
 * @module
 */
export { keepKeys } from "./controllers/gestures.ts";
export type { Player } from "./controllers/player.ts";
export { Visibility } from "./controllers/visibility.ts";
export type { WorldErrorDetail, WorldEventMap, WorldState } from "./events.ts";
export { embedAddress, iframeFor } from "./share.ts";
export { theme } from "./theme.ts";
export { Viewer } from "./viewer.ts";
export type { Shares } from "./views/panel.ts";
