/**
 * Kept frames: what was seen of a run, as differences from step to step.
 * @module
 */
export { ByteReader, ByteWriter } from "./bytes.ts";
export { hasTerrain, type Layout } from "./columns.ts";
export { MAX_KEPT_BYTES, MAX_KEPT_STEPS, MAX_SEGMENT_STEPS, Reel, type Segment } from "./reel.ts";
export { haveSameValues } from "./sameness.ts";
