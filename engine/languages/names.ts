// The former names, until their users have moved.
import { type Description, oneOf, random } from "../core/mod.ts";
import * as engine from "../mod.ts";
import { Opponent } from "../worlds/arena/critter.ts";
import { info } from "../worlds/kingdom/info.ts";
import { CONSTANTS, membersOf } from "./program/mod.ts";

export { BUILT_INS, CONSTANTS, membersOf } from "./program/mod.ts";

/** What the engine passes to a species' methods. The sandbox must freeze all of it. */
export const HANDED_OVER: readonly object[] = [random, Opponent.prototype, info];

/** The description of the world that `rules` names. */
export function describeWorld(rules: string): Description {
  oneOf("rules", rules, Object.keys(engine.worlds));
  return engine.worlds[rules].description;
}

/** The public name of a world's class, such as `"Zoo"`. */
export function worldName(rules: string): string {
  return Object.entries(engine).find(([, value]) => value === engine.worlds[rules])![0];
}

/** The engine's names that code for this world can use, with or without an import. */
export function engineNames(rules: string): string[] {
  return [...Object.keys(describeWorld(rules).bases), worldName(rules), ...Object.keys(CONSTANTS), "constantName"];
}

/** The fields that this world's species inherit, such as `info`. */
export function inheritedFields(rules: string): Record<string, object> {
  return Object.assign({}, ...Object.values(describeWorld(rules).bases).map((Base) => Reflect.construct(Base, [])));
}

/** The methods that this world's species inherit or must write. */
export function methodNames(rules: string): string[] {
  const { bases, required = [] } = describeWorld(rules);
  return [...new Set([...required, ...Object.values(bases).flatMap(({ prototype }) => membersOf(prototype))])];
}
