import { fail, type Place } from "../errors.ts";
import type { Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import { article, isArray, runtimeName } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { quote } from "./constants.ts";
import { type Context, once, translate, translateAs } from "./context.ts";
import type { Value } from "./value.ts";

export function translateNewArray({ type: written, sizes, items }: Expression<"newArray">, context: Context): Value {
  const type = resolveType(written, context.scope);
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

export function translateIndex(expression: Expression<"index">, context: Context): Value {
  const value = translate(expression.array, context);
  const type = elementType(value, expression.at);
  const array = once(value.js, context);
  const index = once(translateAs(expression.index, "int", context).js, context);
  // Only an element that is null or absent needs the bounds checked.
  return { type, js: `(${array.first}[${index.first}] ?? $.load(${array.again}, ${index.again}))` };
}
