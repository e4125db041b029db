import type { Description } from "../core/description.ts";
import type { Input } from "../core/inputs.ts";
import type { WorldOptions } from "../core/options.ts";
import type { World } from "../core/world.ts";
import { Arena } from "./arena/mod.ts";
import { City } from "./city/mod.ts";
import { Forage } from "./forage/mod.ts";
import { Kingdom } from "./kingdom/mod.ts";
import { Zoo } from "./zoo/mod.ts";

/** Any world's class, for code that works with all of them. */
export interface WorldClass {
  new (options?: WorldOptions, inputs?: Input[]): World;
  readonly description: Description;
}

/** Every world, by the name that `rules` gives it. */
export const worlds = { arena: Arena, zoo: Zoo, city: City, forage: Forage, kingdom: Kingdom } as unknown as Readonly<
  Record<string, WorldClass>
>;
