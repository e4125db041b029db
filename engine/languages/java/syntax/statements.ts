import { fail } from "../errors.ts";
import { isClass, readClass } from "./declarations.ts";
import { readArguments, readExpression } from "./expressions.ts";
import type { Node } from "./node.ts";
import type { Case, Expression, Statement, Switch, Variable } from "./tree.ts";
import { isType, readModifiers, readParameter, readType, readTypeIn } from "./types.ts";

export function readBlock(node: Node): Statement<"block"> {
  const body = node.parts.filter(({ type }) => type !== ";").map(readStatement);
  return { kind: "block", at: node.at, body, end: node.source.placeOf(node.to - 1) };
}

/** Reads the variables of a local declaration, or the fields of a field declaration. */
export function readVariables(node: Node): Variable[] {
  const final = readModifiers(node).has("final");
  return node.all("VariableDeclarator").map((declarator) => ({
    at: declarator.at,
    name: declarator.parts[0].name,
    type: readTypeIn(node, declarator),
    final,
    value: declarator.find("AssignOp") && readExpression(declarator.last),
  }));
}

export function readSwitch(node: Node, hasValue: boolean): Switch {
  const cases: Case[] = [];
  for (const part of node.last.parts) {
    const arrow = part.type === "SwitchRule", label = arrow ? part.parts[0] : part, { at } = part;
    if (label.type === "SwitchLabel") {
      if (cases.length && cases[0].arrow !== arrow) fail(at, "a switch cannot mix case … -> with case … :");
      const labels = label.parts.slice(1).filter(({ type }) => type !== "this").map(readExpression);
      cases.push({ at, arrow, labels, body: [] });
      if (!arrow) continue;
      const yields = hasValue && part.last.type === "ExpressionStatement";
      cases.at(-1)!.body.push(
        yields ? { kind: "yield", at, value: readExpression(part.last.parts[0]) } : readStatement(part.last),
      );
    } else if (part.type !== ":" && part.type !== ";") {
      if (cases.at(-1)?.arrow !== false) fail(at, "case or default is expected here");
      cases.at(-1)!.body.push(readStatement(part));
    }
  }
  return { subject: readExpression(node.parts[1]), cases };
}

function readStatement(node: Node): Statement {
  const { at, parts, last } = node, part = (index: number): Expression => readExpression(parts[index]);
  switch (node.type) {
    case ";":
    case "AssertStatement": // Java skips assertions unless it is told otherwise.
      return { kind: "block", at, body: [], end: at };
    case "Block":
      return readBlock(node);
    case "SynchronizedStatement":
      return readBlock(last);
    case "LocalVariableDeclaration":
      return { kind: "variables", at, variables: readVariables(node) };
    case "ExpressionStatement":
      return { kind: "expression", at, expression: readAction(parts[0]) };
    case "ExplicitConstructorInvocation": {
      const { type: target } = parts[0];
      if (target === "this" || target === "super") return { kind: "construct", at, target, args: readArguments(node) };
      return { kind: "unsupported", at, feature: "this form of super(…)" };
    }
    case "IfStatement":
      return { kind: "if", at, test: part(1), then: readBody(parts[2]), otherwise: parts[4] && readBody(parts[4]) };
    case "WhileStatement":
      return { kind: "for", at, start: [], test: part(1), updates: [], body: readBody(last) };
    case "DoStatement":
      return { kind: "do", at, body: readBody(parts[1]), test: part(3) };
    case "ForStatement":
      return readFor(node);
    case "EnhancedForStatement": {
      const variable = readParameter(parts[1]), items = readExpression(parts[1].last);
      return { kind: "each", at, variable, items, body: readBody(last) };
    }
    case "SwitchStatement":
      return { kind: "cases", at, ...readSwitch(node, false) };
    case "LabeledStatement":
      return { kind: "labelled", at, label: parts[0].name, body: readBody(last) };
    case "BreakStatement":
      return { kind: "break", at, label: node.find("Label")?.name };
    case "ContinueStatement":
      return { kind: "continue", at, label: node.find("Label")?.name };
    case "ReturnStatement":
      return { kind: "return", at, value: parts.length > 2 ? part(1) : undefined };
    case "YieldStatement":
      return { kind: "yield", at, value: part(1) };
    case "ThrowStatement":
      return { kind: parts[0].text === "yield" ? "yield" : "throw", at, value: part(1) };
    case "TryStatement":
      return readTry(node);
    case "TryWithResourcesStatement":
      return { kind: "unsupported", at, feature: "try with resources" };
    default:
      if (isClass(node)) return { kind: "declaration", at, declaration: readClass(node) };
      fail(at, "this belongs at the top of the file, outside the class");
  }
}

/** Reads the body of an `if` or a loop. */
function readBody(node: Node): Statement {
  if (node.type === "LocalVariableDeclaration") {
    fail(node.at, "a variable cannot be declared here without { } round it");
  }
  return readStatement(node);
}

/** Reads an expression that stands alone, and so must do something. */
function readAction(node: Node): Expression {
  const expression = readExpression(node);
  if (["assign", "update", "call", "new"].includes(expression.kind)) return expression;
  const isComparison = expression.kind === "binary" && expression.operator === "==";
  fail(node.at, `this is not a statement, as it does nothing${isComparison ? "; use a single = to assign" : ""}`);
}

function readFor(node: Node): Statement {
  const clauses: Node[][] = [[]];
  for (const part of node.parts[1].parts) {
    if (part.type !== ";") clauses.at(-1)!.push(part);
    if (part.type === ";" || part.type === "LocalVariableDeclaration") clauses.push([]);
  }
  const start = clauses[0].map((part): Statement =>
    part.type === "LocalVariableDeclaration"
      ? readStatement(part)
      : { kind: "expression", at: part.at, expression: readAction(part) }
  );
  const [test] = clauses[1].map(readExpression), updates = clauses[2].map(readAction);
  return { kind: "for", at: node.at, start, test, updates, body: readBody(node.last) };
}

function readTry(node: Node): Statement {
  if (node.parts.length < 3) fail(node.at, "this try needs a catch or a finally");
  const catches = node.all("CatchClause").map(({ parts: [, parameter, body] }) => ({
    types: parameter.find("CatchType")!.parts.filter(isType).map((type) => readType(type)),
    variable: { at: parameter.at, name: parameter.find("Definition")!.name },
    body: readBlock(body),
  }));
  const last = node.find("FinallyClause")?.last;
  return { kind: "try", at: node.at, body: readBlock(node.parts[1]), catches, finally: last && readBlock(last) };
}
