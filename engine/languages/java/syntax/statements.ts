import { fail } from "../errors.ts";
import { ExpressionReader } from "./expressions.ts";
import { block } from "./implicit.ts";
import type { Node } from "./node.ts";
import type { Case, Catch, ClassDeclaration, Expression, Statement, Switch, Variable } from "./tree.ts";
import { isType, readModifiers, readParameter, readType, readTypeIn } from "./types.ts";

/** The kinds of expression that may stand alone. */
export const ACTIONS: readonly string[] = ["assign", "update", "call", "new"];

export abstract class StatementReader extends ExpressionReader {
  /** Undefined if the node is no class. */
  protected abstract class(node: Node): ClassDeclaration | undefined;

  protected block(node: Node): Statement<"block"> {
    const body = node.parts.filter(({ type }) => type !== ";").map((part) => this.#statement(part));
    return { kind: "block", at: node.at, body, end: node.source.placeOf(node.to - 1) };
  }

  /** The variables of a local declaration, or the fields of a field declaration. */
  protected variables(node: Node): Variable[] {
    const isFinal = readModifiers(node).has("final");
    return node.all("VariableDeclarator").map((declarator) => ({
      at: declarator.at,
      name: declarator.parts[0].name,
      type: readTypeIn(node, declarator),
      isFinal,
      value: declarator.find("AssignOp") && this.expression(declarator.last),
    }));
  }

  protected switch(node: Node, hasValue: boolean): Switch {
    const cases: Case[] = [];
    for (const part of node.last.parts) {
      const previous = cases.at(-1);
      if (part.type === "SwitchRule" || part.type === "SwitchLabel") {
        const next = this.#case(part, hasValue);
        if (previous && previous.hasArrow !== next.hasArrow) {
          fail(part.at, "a switch cannot mix case … -> with case … :");
        }
        cases.push(next);
      } else if (part.type !== ":" && part.type !== ";") {
        if (!previous || previous.hasArrow) fail(part.at, "case or default is expected here");
        previous.body.push(this.#statement(part));
      }
    }
    return { subject: this.expression(node.parts[1]), cases };
  }

  /** A case with a colon is left without its statements, which follow it. */
  #case(node: Node, hasValue: boolean): Case {
    const { at, last } = node;
    const hasArrow = node.type === "SwitchRule";
    const [, ...written] = (hasArrow ? node.parts[0] : node).parts;
    const labels = this.expressions(written.filter(({ type }) => type !== "this"));
    if (!hasArrow) return { at, hasArrow, labels, body: [] };
    const isResult = hasValue && last.type === "ExpressionStatement";
    const body: Statement = isResult
      ? { kind: "yield", at, value: this.expression(last.parts[0]) }
      : this.#statement(last);
    return { at, hasArrow, labels, body: [body] };
  }

  #statement(node: Node): Statement {
    const { at, parts, last } = node;
    const part = (index: number): Expression => this.expression(parts[index]);
    switch (node.type) {
      case ";":
      case "AssertStatement": // Java skips assertions unless it is told otherwise.
        return block(at);
      case "Block":
        return this.block(node);
      case "SynchronizedStatement":
        return this.block(last);
      case "LocalVariableDeclaration":
        return { kind: "variables", at, variables: this.variables(node) };
      case "ExpressionStatement":
        return { kind: "expression", at, expression: this.#action(parts[0]) };
      case "ExplicitConstructorInvocation": {
        const { type: target } = parts[0];
        if (target === "this" || target === "super") {
          return { kind: "construct", at, target, args: this.arguments(node) };
        }
        return { kind: "unsupported", at, feature: "this form of super(…)" };
      }
      case "IfStatement":
        return {
          kind: "if",
          at,
          test: part(1),
          then: this.#body(parts[2]),
          otherwise: parts[4] && this.#body(parts[4]),
        };
      case "WhileStatement":
        return { kind: "for", at, start: [], test: part(1), updates: [], body: this.#body(last) };
      case "DoStatement":
        return { kind: "do", at, body: this.#body(parts[1]), test: part(3) };
      case "ForStatement":
        return this.#for(node);
      case "EnhancedForStatement": {
        const variable = readParameter(parts[1]);
        return { kind: "each", at, variable, items: this.expression(parts[1].last), body: this.#body(last) };
      }
      case "SwitchStatement":
        return { kind: "cases", at, ...this.switch(node, false) };
      case "LabeledStatement":
        return { kind: "labelled", at, label: parts[0].name, body: this.#body(last) };
      case "BreakStatement":
        return { kind: "break", at, label: node.find("Label")?.name };
      case "ContinueStatement":
        return { kind: "continue", at, label: node.find("Label")?.name };
      case "ReturnStatement":
        return { kind: "return", at, value: parts.length > 2 ? part(1) : undefined };
      case "YieldStatement":
        return { kind: "yield", at, value: part(1) };
      case "ThrowStatement": // `maskWords` has made some yields into throws.
        return { kind: parts[0].text === "yield" ? "yield" : "throw", at, value: part(1) };
      case "TryStatement":
        return this.#try(node);
      case "TryWithResourcesStatement":
        return { kind: "unsupported", at, feature: "try with resources" };
      default: {
        const declaration = this.class(node) ?? fail(at, "this belongs at the top of the file, outside the class");
        return { kind: "declaration", at, declaration };
      }
    }
  }

  /** The body of an `if` or a loop. */
  #body(node: Node): Statement {
    if (node.type === "LocalVariableDeclaration") {
      fail(node.at, "a variable cannot be declared here without { } round it");
    }
    return this.#statement(node);
  }

  /** An expression that stands alone, and so must do something. */
  #action(node: Node): Expression {
    const expression = this.expression(node);
    if (ACTIONS.includes(expression.kind)) return expression;
    const isComparison = expression.kind === "binary" && expression.operator === "==";
    fail(node.at, `this is not a statement, as it does nothing${isComparison ? "; use a single = to assign" : ""}`);
  }

  #for(node: Node): Statement {
    const [starts, tests, updates] = splitClauses(node.parts[1]);
    const start = starts.map((part): Statement =>
      part.type === "LocalVariableDeclaration"
        ? this.#statement(part)
        : { kind: "expression", at: part.at, expression: this.#action(part) }
    );
    const [test] = this.expressions(tests);
    const actions = updates.map((update) => this.#action(update));
    return { kind: "for", at: node.at, start, test, updates: actions, body: this.#body(node.last) };
  }

  #try(node: Node): Statement {
    const { at, parts } = node;
    if (parts.length < 3) fail(at, "this try needs a catch or a finally");
    const body = this.block(parts[1]);
    const catches = node.all("CatchClause").map((clause) => this.#catch(clause));
    const ending = node.find("FinallyClause")?.last;
    return { kind: "try", at, body, catches, finally: ending && this.block(ending) };
  }

  #catch({ parts: [, parameter, body] }: Node): Catch {
    return {
      types: parameter.find("CatchType")!.parts.filter(isType).map((type) => readType(type)),
      variable: { at: parameter.at, name: parameter.find("Definition")!.name },
      body: this.block(body),
    };
  }
}

/** The three parts of a `for` loop's heading. A declaration holds its own semicolon. */
function splitClauses({ parts }: Node): Node[][] {
  const clauses: Node[][] = [[]];
  for (const part of parts) {
    if (part.type !== ";") clauses.at(-1)!.push(part);
    if (part.type === ";" || part.type === "LocalVariableDeclaration") clauses.push([]);
  }
  return clauses;
}
