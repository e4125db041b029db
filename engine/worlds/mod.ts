/**
 * The stock worlds. A new one is a folder here, and is added to this file's imports, exports and list.
 * @module
 */
import type { WorldClass } from "../core/public/mod.ts";
import { Arena } from "./arena/mod.ts";
import { City } from "./city/mod.ts";
import { Forage } from "./forage/mod.ts";
import { Kingdom } from "./kingdom/mod.ts";
import { Zoo } from "./zoo/mod.ts";

export * from "./arena/mod.ts";
export * from "./city/mod.ts";
export * from "./forage/mod.ts";
export * from "./kingdom/mod.ts";
export * from "./zoo/mod.ts";
export { Attack, ATTACKS, beats } from "./attack.ts";

const all = { arena: Arena, zoo: Zoo, city: City, forage: Forage, kingdom: Kingdom };

/** Every stock world, by the name that `rules` gives it. */
export const worlds = all as unknown as Readonly<Record<string, WorldClass>>;
