import { fail, type Place } from "../errors.ts";
import type { Field } from "../model/members.ts";
import { classOf, isPrimitive, promoted, runtimeName, type Type, unboxed } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { elementType } from "./arrays.ts";
import { constantValue, quote } from "./constants.ts";
import { type Context, once, temporary, type Value } from "./context.ts";
import { article, box, coerce, convert } from "./conversions.ts";
import { translate, translateAs } from "./expressions.ts";
import { operate } from "./operators.ts";
import { afterInitializing } from "./statics.ts";
import { after, resolveVariable, valueOf } from "./variables.ts";

/** Something that can be assigned. `read` may only be used within the code that is given to `write`. */
interface Slot {
  type: Type;
  read: string;
  write(js: string): string;
}

export function translateAssign({ operator, target, value, at }: Expression<"assign">, context: Context): Value {
  const slot = slotOf(target, !!operator, context), { type } = slot;
  if (!operator) return { type, js: slot.write(translateAs(value, type, context).js) };
  return { type, js: slot.write(combine(operator, { type, js: slot.read }, translate(value, context), at, context)) };
}

/** `isUsed` is false if the expression stands alone. */
export function translateUpdate(expression: Expression<"update">, context: Context, isUsed = true): Value {
  const { operator, target, at } = expression, slot = slotOf(target, true, context), { type } = slot;
  if (!promoted(type)) fail(at, `${operator}${operator} needs a number, not ${article(type)}`);
  const step = (js: string): string =>
    slot.write(combine(operator, { type, js }, constantValue("int", 1), at, context));
  if (expression.prefix || !isUsed) return { type, js: step(slot.read) };
  const old = temporary(context);
  return { type, js: `(${step(`(${old} = ${slot.read})`)}, ${old})` };
}

/** As in `a += b`, whose result is cast back to the type of `a`. */
function combine(operator: string, left: Value, right: Value, at: Place, context: Context): string {
  const result = operate(operator, left, right, at, context), primitive = unboxed(left.type);
  if (!primitive || !isPrimitive(result.type)) return coerce(result, left.type, at).js;
  const narrowed = convert(result, primitive);
  return isPrimitive(left.type) ? narrowed.js : box(narrowed).js;
}

function slotOf(target: Expression, isRead: boolean, context: Context): Slot {
  const keep = (js: string): [string, string] => isRead ? once(js, context) : [js, js], { at } = target;
  if (target.kind === "index") {
    const array = translate(target.array, context), type = elementType(array, at);
    const [items, itemsAgain] = keep(array.js),
      [index, indexAgain] = keep(translateAs(target.index, "int", context).js);
    const write = (js: string): string =>
      isPrimitive(type) || classOf(type)?.declaration.modifiers.has("final")
        ? `$.store(${items}, ${index}, ${js})`
        : `$.storeObject(${items}, ${index}, ${js}, ${quote(runtimeName(array.type))}, ${context.unit.ancestry()})`;
    return { type, read: `$.load(${itemsAgain}, ${indexAgain})`, write };
  }
  if (target.kind !== "name" && target.kind !== "field") fail(at, "only a variable can be given a value");
  const named = resolveVariable(target, context), { type } = valueOf(named, context);
  if ("lengthOf" in named) fail(at, "the length of an array cannot be changed");
  if ("local" in named) {
    const { declaration, js: name } = named.local;
    if (declaration.final && declaration.value) fail(at, `${declaration.name} is final, so it cannot be changed`);
    return { type, read: name, write: (js) => `(${name} = ${js})` };
  }
  const { field, object } = named;
  checkNotFinal(field, at, context);
  if (field.isStatic) {
    const write = (js: string): string =>
      after(object, afterInitializing(field.owner, `(${field.js} = ${js})`, context));
    return { type, read: field.js, write };
  }
  const [first, again] = keep(object!.js);
  return { type, read: `${again}.${field.js}`, write: (js) => `(${first}.${field.js} = ${js})` };
}

function checkNotFinal(field: Field, at: Place, { method, scope }: Context): void {
  const isFirstValue = !field.declaration.value && scope.owner === field.owner && (!method || method.name === "new");
  if (field.isFinal && !isFirstValue) fail(at, `${field.name} is final, so it cannot be changed`);
}
