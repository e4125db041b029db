import { Viewer } from "../viewer/mod.ts";

/**
 * A world of critters: the arena, the zoo, forage, kingdom, or one of your own. With the focus on the picture, Space plays
 * and pauses.
 *
 * @tag critter-world
 * @attr {string} rules - Which world it is: `arena` (the default), `zoo`, `forage`, `kingdom`, or one given to `registerWorld`.
 * @attr {string} toss - In the arena and forage, the chance that the attacker wins when both pick the same attack.
 * @attr {string} grass - The zoo's share of cells with grass at the start, as `0.15` or `15%`.
 * @attr {string} regrowth - The zoo's chance, in each step, that a bare cell grows grass.
 * @attr {number} starvation - The hunger at which a zoo critter dies.
 * @attr {string} food - Forage's share of cells with food at the start.
 * @attr {number} food-interval - In forage, the steps from one new piece of food to the next.
 * @attr {number} longest-sleep - The most steps that a forage critter sleeps after a meal.
 * @attr {number} mating-steps - The steps that mating takes in forage.
 * @attr {string} infection - In the kingdom, the chance that an infection works when the infector has not just hopped.
 */
export class CritterWorldElement extends Viewer {}
