import { fail, type Place } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import type { Primitive, Type } from "../model/model.ts";
import { article, classOf, isPrimitive, isString, promoted, unboxed } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { isCastable } from "./casts.ts";
import { constantValue, fold, foldText, isDivision, isShift } from "./constants.ts";
import { type Context, nested, translate, translateTest } from "./context.ts";
import { asText, box, coerce, convert } from "./conversions.ts";
import { commonPrimitive, commonType } from "./results.ts";
import type { Value } from "./value.ts";

const COMPARISONS: Record<string, string> = { "<": "<", "<=": "<=", ">": ">", ">=": ">=", "==": "===", "!=": "!==" };
const BITWISE = ["&", "|", "^"];
/** Their objects are JavaScript's own values, which have no identity. */
const COMPARED_BY_CONTENTS = ["java.lang.String", "java.lang.Integer", "java.lang.Long"];

export function translateUnary({ operator, operand, at }: Expression<"unary">, context: Context): Value {
  if (operator === "!") return negate(translateTest(operand, context));
  const value = translate(operand, context);
  const type = promoted(value.type);
  if (!type || (operator === "~" && !isWhole(type))) fail(at, `${operator} cannot be used on ${article(value.type)}`);
  if (operator === "+") return convert(value, type);
  return operate(operator === "~" ? "^" : "*", value, constantValue("int", -1), at, context);
}

function negate({ js, constant, whenTrue, whenFalse }: Value): Value {
  if (constant !== undefined) return constantValue("boolean", !constant);
  return { type: "boolean", js: `(!${js})`, whenTrue: whenFalse, whenFalse: whenTrue };
}

export function translateBinary({ operator, left, right, at }: Expression<"binary">, context: Context): Value {
  if (operator !== "&&" && operator !== "||") {
    return operate(operator, translate(left, context), translate(right, context), at, context);
  }
  const goesOn = operator === "&&" ? "whenTrue" : "whenFalse";
  const first = translateTest(left, context);
  const second = translateTest(right, nested(context, first[goesOn]));
  const bound = [...first[goesOn] ?? [], ...second[goesOn] ?? []];
  return { ...calculate(operator, "boolean", first, second), [goesOn]: bound };
}

export function translateConditional(expression: Expression<"conditional">, context: Context, target?: Type): Value {
  const { then, otherwise, at } = expression;
  const test = translateTest(expression.test, context);
  const values = [
    translate(then, nested(context, test.whenTrue), target),
    translate(otherwise, nested(context, test.whenFalse), target),
  ];
  if (values.some(({ type }) => type === "void")) fail(at, "both sides of ? : must have a value");
  const type = commonPrimitive(values) ?? target ?? commonType(values);
  const yes = coerce(values[0], type, then.at);
  const no = coerce(values[1], type, otherwise.at);
  if (areConstant(test, yes, no)) return test.constant ? yes : no;
  return { type, js: `(${test.js} ? ${yes.js} : ${no.js})` };
}

/** Applies any operator that evaluates both of its operands. */
export function operate(operator: string, left: Value, right: Value, at: Place, context: Context): Value {
  const types = [left.type, right.type];
  const hasValues = !types.includes("void");
  if (operator === "+" && hasValues && types.some(isString)) return concatenate(left, right);
  const type = types.every((each) => unboxed(each) === "boolean") ? "boolean" : promoted(...types);
  const comparesPrimitives = type && types.some(isPrimitive);
  if (isEquality(operator) && hasValues && !comparesPrimitives) {
    return compareObjects(operator, left, right, at, context);
  }
  if (!type || !worksOn(operator, type)) {
    fail(at, `${operator} cannot be used on ${article(left.type)} and ${article(right.type)}`);
  }
  const working = isShift(operator) ? promoted(left.type)! : type;
  return calculate(operator, working, convert(left, working), convert(right, working));
}

function worksOn(operator: string, type: Primitive): boolean {
  if (type === "boolean") return isEquality(operator) || BITWISE.includes(operator);
  return isWhole(type) || !(isShift(operator) || BITWISE.includes(operator));
}

function isEquality(operator: string): boolean {
  return operator === "==" || operator === "!=";
}

function isWhole(type: Primitive): boolean {
  return type === "int" || type === "long";
}

function areConstant(...values: Value[]): boolean {
  return values.every(({ constant }) => constant !== undefined);
}

function concatenate(left: Value, right: Value): Value {
  const type = libraryType("String");
  const text = areConstant(left, right) ? foldText(left, right) : undefined;
  if (text !== undefined) return constantValue(type, text);
  const start = typeof left.constant === "string" ? "" : '"" + ';
  return { type, js: `(${start}${asText(left)} + ${asText(right)})` };
}

function compareObjects(operator: string, left: Value, right: Value, at: Place, { compilation }: Context): Value {
  const [a, b] = [box(left), box(right)];
  const types = [left.type, right.type];
  const hasNull = types.includes("null");
  if (!isCastable(a.type, b.type) || (hasNull && types.some(isPrimitive))) {
    fail(at, `${article(left.type)} cannot be compared with ${article(right.type)}`);
  }
  if (areConstant(left, right)) {
    return constantValue("boolean", (left.constant === right.constant) === (operator === "=="));
  }
  const plain = [classOf(a.type), classOf(b.type)].find((each) => each && COMPARED_BY_CONTENTS.includes(each.javaName));
  if (plain && !hasNull) {
    const message = `${operator} on two ${plain.name}s compares their contents here, but in Java it asks whether ` +
      "they are the very same object, and may answer otherwise; use equals()";
    compilation.problems.warn(at, message);
  }
  return { type: "boolean", js: `(${a.js} ${COMPARISONS[operator]} ${b.js})` };
}

function calculate(operator: string, type: Primitive, left: Value, right: Value): Value {
  const comparison = COMPARISONS[operator];
  const folded = areConstant(left, right) ? fold(operator, type, left.constant!, right.constant!) : undefined;
  if (folded !== undefined) return constantValue(comparison ? "boolean" : type, folded);
  if (comparison) return { type: "boolean", js: `(${left.js} ${comparison} ${right.js})` };
  const mayBeByZero = isWhole(type) && isDivision(operator) && !right.constant;
  return { type, js: arithmetic(operator, type, left.js, mayBeByZero ? `$.divisor(${right.js})` : right.js) };
}

function arithmetic(operator: string, type: Primitive, a: string, b: string): string {
  const plain = `${a} ${operator} ${b}`;
  switch (type) {
    case "boolean":
      return BITWISE.includes(operator) ? `(!!(${plain}))` : `(${plain})`;
    case "int":
      return operator === "*" ? `$.imul(${a}, ${b})` : `(${plain} | 0)`;
    case "long":
      if (operator === ">>>") return `$.wrapLong(BigInt.asUintN(64, ${a}) >> (${b} & 63n))`;
      return isShift(operator) ? `$.wrapLong(${a} ${operator} (${b} & 63n))` : `$.wrapLong(${plain})`;
    case "float":
      return `$.fround(${plain})`;
    default:
      return `(${plain})`;
  }
}
