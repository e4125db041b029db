// What Java's runtime imports from the engine. The runtime is a bundle of its own, and a second copy of these would not
// know whose turn it is, so the worker hands it the real ones. The build fails if one is missing here.
export { senseX, senseY } from "../../../engine/core/senses.ts";
export { turn } from "../../../engine/core/turn.ts";
export { doom } from "../../../engine/worlds/zoo/doom.ts";
