/**
 * Defines `<critter-lab>`.
 * @module
 */
import { java } from "./java/loader.ts";

export * from "./register.ts";

java.fetch = () => import("./java/mod.ts");
