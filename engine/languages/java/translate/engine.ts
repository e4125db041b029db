// A course's enum is an ordinary Java enum, and two functions turn its constants into the engine's and back.
import type { JavaClass } from "../model/classes.ts";
import type { Method } from "../model/members.ts";
import { classOf, type Type } from "../model/types.ts";

/** What the zoo's course offers beyond the engine's `info`. */
const ZOO_EXTRAS = ["getWidth", "getHeight", "getNumSteps", "suicide"];

export function toEngine(type: Type, js: string): string {
  return classOf(type)?.isEnum ? `${classOf(type)!.js}$toEngine(${js})` : js;
}

export function fromEngine(type: Type, js: string): string {
  return classOf(type)?.isEnum ? `${classOf(type)!.js}$fromEngine(${js})` : js;
}

/** Calls a method of an interface that one of the engine's own objects stands for. */
export function engineCall(object: string, { name, parameters, returns }: Method, args: string[]): string {
  if (ZOO_EXTRAS.includes(name)) return `$.askInfo(${object}, "${name}")`;
  return fromEngine(
    returns,
    `${object}.${name}(${args.map((js, index) => toEngine(parameters[index], js)).join(", ")})`,
  );
}

/** Lets a student's own `CritterInfo` answer as the engine's objects do. */
export function engineAdapter({ name, parameters, returns, key }: Method): string {
  const names = parameters.map((_, index) => `a${index}`);
  const args = parameters.map((type, index) => fromEngine(type, names[index]));
  return `\n${name}(${names}) { return ${toEngine(returns, `this.${key}(${args})`)}; }`;
}

/** The two functions. They only compare, which stays fast however many loads have made their own enum class. */
export function enumConverters({ name, js, fields }: JavaClass): string {
  const constants = [...fields.values()].filter(({ declaration }) =>
    declaration.modifiers.has("enum") && !declaration.at.file
  );
  const choice = (pairs: string[][]): string => pairs.map(([from, to]) => `value === ${from} ? ${to} : `).join("");
  const pairs = constants.map((constant) => [constant.js, `${name}.${constant.name}`]);
  return `function ${js}$toEngine(value) { return ${choice(pairs)}value && value.label; }\n` +
    `function ${js}$fromEngine(value) { return ${choice(pairs.map((pair) => pair.toReversed()))}null; }`;
}
