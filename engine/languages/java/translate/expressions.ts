import { fail } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { resolveType } from "../model/names.ts";
import { runtimeName, type Type } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { translateIndex, translateItems, translateNewArray } from "./arrays.ts";
import { translateAssign, translateUpdate } from "./assignments.ts";
import { translateCall } from "./calls.ts";
import { translateCast, translateInstanceOf } from "./casts.ts";
import { constantValue, quote } from "./constants.ts";
import type { Context, Value } from "./context.ts";
import { coerce } from "./conversions.ts";
import { translateNew } from "./creation.ts";
import { translateLambda, translateReference } from "./lambdas.ts";
import { translateBinary, translateConditional, translateUnary } from "./operators.ts";
import { translateSwitchValue } from "./switches.ts";
import { translateThis, translateVariable } from "./variables.ts";

/** Types and translates an expression. `target` is the type that is wanted of it, if that is known. */
export function translate(expression: Expression, context: Context, target?: Type): Value {
  const value = dispatch(expression, context, target);
  expression.constant = value.constant;
  return value;
}

/** Translates an expression and converts it, as an assignment does. */
export function translateAs(expression: Expression, type: Type, context: Context): Value {
  return coerce(translate(expression, context, type), type, expression.at);
}

export function translateTest(expression: Expression, context: Context): Value {
  const value = translate(expression, context);
  if (expression.kind === "assign" && !expression.operator && value.type !== "boolean") {
    fail(expression.at, "a condition must be true or false, but a single = assigns; use == to compare");
  }
  return coerce(value, "boolean", expression.at);
}

function dispatch(expression: Expression, context: Context, target?: Type): Value {
  switch (expression.kind) {
    case "literal": {
      const { type, value } = expression;
      if (value === null) return { type: "null", js: "null" };
      return constantValue(type === "String" ? libraryType(type) : type as Type, value);
    }
    case "name":
    case "field":
      return translateVariable(expression, context);
    case "this":
      return translateThis(expression, context);
    case "index":
      return translateIndex(expression, context);
    case "call":
      return translateCall(expression, context, target);
    case "new":
      return translateNew(expression, context, target);
    case "newArray":
      return translateNewArray(expression, context);
    case "items":
      return translateItems(expression, context, target);
    case "unary":
      return translateUnary(expression, context);
    case "update":
      return translateUpdate(expression, context);
    case "binary":
      return translateBinary(expression, context);
    case "assign":
      return translateAssign(expression, context);
    case "conditional":
      return translateConditional(expression, context, target);
    case "cast":
      return translateCast(expression, context);
    case "instanceof":
      return translateInstanceOf(expression, context);
    case "lambda":
      return translateLambda(expression, context, target);
    case "reference":
      return translateReference(expression, context, target);
    case "switch":
      return translateSwitchValue(expression, context, target);
    case "class": {
      const type = resolveType(expression.type, context.scope);
      return { type: { ...libraryType("Class"), args: [type] }, js: quote(`class ${runtimeName(type)}`) };
    }
    default:
      fail(expression.at, "a value is expected here");
  }
}
