import type { Frame } from "../../../engine/session/mod.ts";
import { difference, parseColor, type RGB } from "./colors.ts";

/** Colours that differ by less are taken for each other from the back of a room: gold and orange differ by 0.11. */
const CLOSE = 0.15;
/** A species that shows more colours than this is not known by its colour anyway. */
const COLORS_KEPT = 4;
/** How many agents of a scene are looked at. */
const SAMPLE = 1000;

/** Finds the species whose colours are close, and numbers them apart. */
export class Lookalikes {
  /** The colours that each species has shown, in the order that the species appeared. */
  readonly #colors = new Map<string, Map<string, RGB>>();
  /** For each species, those that are close to it. */
  readonly #rivals = new Map<string, Set<string>>();
  readonly #variants = new Map<string, number>();

  variantOf(species: string): number {
    return this.#variants.get(species) ?? 0;
  }

  hasLookalike(species: string): boolean {
    return !!this.#rivals.get(species)?.size;
  }

  /** Tells whether it saw a colour for the first time. */
  observe({ standings, scene }: Frame): boolean {
    const { species, inks, colors } = scene!;
    const stride = Math.ceil(species.length / SAMPLE);
    let isNew = false;
    for (const { name, color, alive } of standings) {
      if (alive && this.#note(name, color)) isNew = true;
    }
    for (let index = 0; index < species.length; index += stride) {
      if (this.#note(standings[species[index]].name, colors[inks[index]])) isNew = true;
    }
    if (isNew) this.#numberApart();
    return isNew;
  }

  #note(species: string, color: string): boolean {
    if (!this.#colors.has(species)) {
      this.#colors.set(species, new Map());
      this.#rivals.set(species, new Set());
    }
    const own = this.#colors.get(species)!;
    if (own.has(color) || own.size === COLORS_KEPT) return false;
    const rgb = parseColor(color);
    own.set(color, rgb);
    for (const [other, colors] of this.#colors) {
      if (other === species || ![...colors.values()].some((each) => difference(each, rgb) < CLOSE)) continue;
      this.#rivals.get(species)!.add(other);
      this.#rivals.get(other)!.add(species);
    }
    return true;
  }

  #numberApart(): void {
    this.#variants.clear();
    for (const [species, rivals] of this.#rivals) {
      const taken = new Set([...rivals].map((rival) => this.#variants.get(rival)));
      let variant = 0;
      while (taken.has(variant)) variant++;
      this.#variants.set(species, variant);
    }
  }
}
