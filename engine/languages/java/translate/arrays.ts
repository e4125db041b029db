import { fail, type Place } from "../errors.ts";
import { resolveType } from "../model/names.ts";
import { isArray, runtimeName, type Type } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { quote } from "./constants.ts";
import { type Context, once, type Value } from "./context.ts";
import { article } from "./conversions.ts";
import { translate, translateAs } from "./expressions.ts";

export function translateNewArray({ type: name, sizes, items }: Expression<"newArray">, context: Context): Value {
  const type = resolveType(name, context.scope);
  if (items) return translate(items, context, type);
  const lengths = sizes.map((size) => translateAs(size, "int", context).js);
  return { type, js: `$.newArray(${quote(runtimeName(type))}, [${lengths.join(", ")}])` };
}

export function translateItems({ items, at }: Expression<"items">, context: Context, type?: Type): Value {
  if (!type || !isArray(type)) fail(at, "a list in { } can only be the first value of an array");
  return { type, js: arrayCode(type, items.map((item) => translateAs(item, type.element, context).js)) };
}

export function arrayCode(type: Type, items: string[]): string {
  return `$.arrayOf(${quote(runtimeName(type))}, [${items.join(", ")}])`;
}

export function elementType({ type }: Value, at: Place): Type {
  return isArray(type) ? type.element : fail(at, `[ ] needs an array, not ${article(type)}`);
}

export function translateIndex({ array, index, at }: Expression<"index">, context: Context): Value {
  const value = translate(array, context), type = elementType(value, at);
  const [items, itemsAgain] = once(value.js, context);
  const [place, placeAgain] = once(translateAs(index, "int", context).js, context);
  // Only an element that is null or absent needs the bounds checked.
  return { type, js: `(${items}[${place}] ?? $.load(${itemsAgain}, ${placeAgain}))` };
}
