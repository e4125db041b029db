import { fail } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import type { Type } from "../model/model.ts";
import { resolveType } from "../model/names.ts";
import { classOf } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { translateIndex, translateItems, translateNewArray } from "./arrays.ts";
import { translateAssign, translateUpdate } from "./assignments.ts";
import { classLiteral } from "./boundary.ts";
import { translateCall } from "./calls.ts";
import { translateCast, translateInstanceOf } from "./casts.ts";
import { constantValue } from "./constants.ts";
import type { Context } from "./context.ts";
import { translateNew } from "./creation.ts";
import { translateLambda, translateReference } from "./lambdas.ts";
import { translateBinary, translateConditional, translateUnary } from "./operators.ts";
import { translateSwitchValue } from "./switches.ts";
import type { Value } from "./value.ts";
import { translateThis, translateVariable } from "./variables.ts";

export function dispatchExpression(expression: Expression, context: Context, target?: Type): Value {
  switch (expression.kind) {
    case "literal":
      return translateLiteral(expression);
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
    case "class":
      return translateClassLiteral(expression, context);
    default:
      fail(expression.at, "a value is expected here");
  }
}

function translateLiteral({ type, value }: Expression<"literal">): Value {
  if (value === null) return { type: "null", js: "null" };
  return constantValue(type === "String" ? libraryType(type) : type as Type, value);
}

function translateClassLiteral(expression: Expression<"class">, { scope, compilation }: Context): Value {
  const type = resolveType(expression.type, scope);
  const named = classOf(type);
  if (named && [...named.ancestors.keys()].some(({ isEngine }) => isEngine)) {
    compilation.use(named);
    compilation.literals.add(named);
  }
  return { type: { ...libraryType("Class"), args: [type] }, js: classLiteral(type) };
}
