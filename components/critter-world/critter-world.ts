import { Viewer } from "../viewer/mod.ts";

/**
 * A world of critters: the arena, the zoo, forage or kingdom. With the focus on the picture, Space plays and pauses.
 *
 * @tag critter-world
 * @attr {"arena" | "zoo" | "forage" | "kingdom"} rules - Which world it is.
 * @attr {string} grass - The zoo's share of cells with grass at the start, as `0.15` or `15%`.
 * @attr {string} regrowth - The zoo's chance, in each step, that a bare cell grows grass.
 * @attr {number} starvation - The hunger at which a zoo critter dies.
 */
export class CritterWorldElement extends Viewer {}
