import { fail, type Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { classOf, isPrimitive, isString, type Primitive, promoted, type Type, unboxed } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { isCastable } from "./casts.ts";
import { constantValue, fold, foldText } from "./constants.ts";
import { type Context, nested, type Value } from "./context.ts";
import { article, asText, box, coerce, convert } from "./conversions.ts";
import { translate, translateTest } from "./expressions.ts";
import { commonPrimitive, commonType } from "./results.ts";

const COMPARISONS: Record<string, string> = { "<": "<", "<=": "<=", ">": ">", ">=": ">=", "==": "===", "!=": "!==" };

export function translateUnary({ operator, operand, at }: Expression<"unary">, context: Context): Value {
  if (operator === "!") {
    const { js, constant, whenTrue, whenFalse } = translateTest(operand, context);
    if (constant !== undefined) return constantValue("boolean", !constant);
    return { type: "boolean", js: `(!${js})`, whenTrue: whenFalse, whenFalse: whenTrue };
  }
  const value = translate(operand, context), type = promoted(value.type);
  if (!type || operator === "~" && !isWhole(type)) fail(at, `${operator} cannot be used on ${article(value.type)}`);
  if (operator === "+") return convert(value, type);
  return operate(operator === "~" ? "^" : "*", value, constantValue("int", -1), at, context);
}

export function translateBinary({ operator, left, right, at }: Expression<"binary">, context: Context): Value {
  if (operator !== "&&" && operator !== "||") {
    return operate(operator, translate(left, context), translate(right, context), at, context);
  }
  const when = operator === "&&" ? "whenTrue" : "whenFalse", first = translateTest(left, context);
  const second = translateTest(right, nested(context, first[when]));
  return { ...calculate(operator, "boolean", first, second), [when]: [...first[when] ?? [], ...second[when] ?? []] };
}

export function translateConditional(expression: Expression<"conditional">, context: Context, target?: Type): Value {
  const test = translateTest(expression.test, context), { then, otherwise, at } = expression;
  const values = [
    translate(then, nested(context, test.whenTrue), target),
    translate(otherwise, nested(context, test.whenFalse), target),
  ];
  if (values.some(({ type }) => type === "void")) fail(at, "both sides of ? : must have a value");
  const type = commonPrimitive(values) ?? target ?? commonType(values);
  const yes = coerce(values[0], type, then.at), no = coerce(values[1], type, otherwise.at);
  if ([test, yes, no].every(({ constant }) => constant !== undefined)) return test.constant ? yes : no;
  return { type, js: `(${test.js} ? ${yes.js} : ${no.js})` };
}

/** Applies any operator that evaluates both of its operands. */
export function operate(operator: string, left: Value, right: Value, at: Place, context: Context): Value {
  const hasValues = left.type !== "void" && right.type !== "void";
  if (operator === "+" && hasValues && (isString(left.type) || isString(right.type))) return concatenate(left, right);
  const isEquality = operator === "==" || operator === "!=",
    hasPrimitive = [left, right].some((v) => isPrimitive(v.type));
  const areBooleans = unboxed(left.type) === "boolean" && unboxed(right.type) === "boolean";
  const type = areBooleans ? "boolean" : promoted(left.type, right.type);
  if (isEquality && hasValues && !(type && hasPrimitive)) return compareObjects(operator, left, right, at, context);
  const isShift = /^(<<|>>)/.test(operator), isBitwise = /^[&|^]$/.test(operator);
  const suits = areBooleans ? isEquality || isBitwise : type && (isWhole(type) || !isShift && !isBitwise);
  if (!suits) fail(at, `${operator} cannot be used on ${article(left.type)} and ${article(right.type)}`);
  const working = isShift ? promoted(left.type)! : type!;
  return calculate(operator, working, convert(left, working), convert(right, working));
}

function isWhole(type: Primitive): boolean {
  return type === "int" || type === "long";
}

function concatenate(left: Value, right: Value): Value {
  const type = libraryType("String");
  const text = left.constant !== undefined && right.constant !== undefined ? foldText(left, right) : undefined;
  if (text !== undefined) return constantValue(type, text);
  return { type, js: `(${typeof left.constant === "string" ? "" : '"" + '}${asText(left)} + ${asText(right)})` };
}

function compareObjects(operator: string, left: Value, right: Value, at: Place, { unit }: Context): Value {
  const a = box(left), b = box(right), types = [left.type, right.type];
  if (!isCastable(a.type, b.type) || types.includes("null") && types.some(isPrimitive)) {
    fail(at, `${article(left.type)} cannot be compared with ${article(right.type)}`);
  }
  if (left.constant !== undefined && right.constant !== undefined) {
    return constantValue("boolean", (left.constant === right.constant) === (operator === "=="));
  }
  const kind = [a, b].map(({ type }) => classOf(type)?.javaName).find((name) =>
    /^java\.lang\.(String|Integer|Long)$/.test(name!)
  );
  if (kind && !types.includes("null")) {
    const message = `${operator} on two ${kind.slice(10)}s compares their contents here, but in Java it asks whether ` +
      "they are the very same object, and may answer otherwise; use equals()";
    unit.report("warning", message, at);
  }
  return { type: "boolean", js: `(${a.js} ${COMPARISONS[operator]} ${b.js})` };
}

function calculate(operator: string, type: Primitive, left: Value, right: Value): Value {
  const comparison = COMPARISONS[operator], result = comparison ? "boolean" : type;
  const areConstant = left.constant !== undefined && right.constant !== undefined;
  const folded = areConstant ? fold(operator, type, left.constant!, right.constant!) : undefined;
  if (folded !== undefined) return constantValue(result, folded);
  return {
    type: result,
    js: comparison ? `(${left.js} ${comparison} ${right.js})` : arithmetic(operator, type, left, right),
  };
}

function arithmetic(operator: string, type: Primitive, { js: a }: Value, right: Value): string {
  const mayBeByZero = isWhole(type) && (operator === "/" || operator === "%") && !right.constant;
  const b = mayBeByZero ? `$.divisor(${right.js})` : right.js, plain = `${a} ${operator} ${b}`;
  switch (type) {
    case "boolean":
      return operator.length === 1 ? `(!!(${plain}))` : `(${plain})`;
    case "int":
      return operator === "*" ? `$.imul(${a}, ${b})` : `(${plain} | 0)`;
    case "long":
      if (operator === ">>>") return `$.wrapLong(BigInt.asUintN(64, ${a}) >> (${b} & 63n))`;
      return `$.wrapLong(${operator.length === 2 ? `${a} ${operator} (${b} & 63n)` : plain})`;
    default:
      return type === "float" ? `$.fround(${plain})` : `(${plain})`;
  }
}
