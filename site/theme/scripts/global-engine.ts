// In the theme's bundles this stands for "critter-world/engine": the engine of the page's own elements.
import type * as Elements from "../../../components/index.ts";

declare const CritterWorld: typeof Elements;

export const { actInRandomOrder, Actor, defineWorld, registerWorld, worlds } = CritterWorld;
