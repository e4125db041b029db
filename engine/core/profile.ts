import type { Description } from "./description.ts";

/** A world's description as plain data, which can leave a sandbox or be stored. */
export interface WorldProfile extends
  Pick<
    Description,
    | "name"
    | "width"
    | "height"
    | "speed"
    | "populations"
    | "required"
    | "options"
    | "layers"
    | "edges"
    | "neighbors"
    | "shared"
    | "facing"
    | "ground"
  > {
  /** The names of its own species. */
  readonly species: readonly string[];
  /** The names of the classes that a species may extend. */
  readonly bases: readonly string[];
  /** The `static sprite` of each of its own species that has one. */
  readonly sprites: Readonly<Record<string, string>>;
}

/** The plain data in a world's description. */
export function profileOf(description: Description): WorldProfile {
  const { name, width, height, speed, populations, required, options, layers } = description;
  const { edges, neighbors, shared, facing, ground, species, bases } = description;
  const sprites = Object.entries(species).flatMap(([name, { sprite }]) => sprite ? [[name, sprite]] : []);
  return {
    ...{ name, width, height, speed, populations, required, options, layers, edges, neighbors, shared, facing, ground },
    species: Object.keys(species),
    bases: Object.keys(bases),
    sprites: Object.fromEntries(sprites),
  };
}
