import { fail } from "../errors.ts";
import { readCharacter, readDecimal, readInteger, readString } from "./literals.ts";
import type { Node } from "./node.ts";
import type { ClassDeclaration, Expression, Statement, Switch, Variable } from "./tree.ts";
import { isType, readParameter, readType, readTypeIn, readTypes } from "./types.ts";

/** Turns the parser's nodes into our tree. Its subclasses read the statements and classes that expressions may hold. */
export abstract class ExpressionReader {
  protected abstract block(node: Node): Statement<"block">;
  protected abstract switch(node: Node, hasValue: boolean): Switch;
  /** The class body after `new A()` or an enum constant, if there is one. */
  protected abstract anonymousClass(node: Node): ClassDeclaration | undefined;

  protected expression(node: Node): Expression {
    const { at, parts, last } = node;
    const part = (index: number): Expression => this.expression(parts.at(index)!);
    switch (node.type) {
      case "IntegerLiteral":
        return readInteger(node, false);
      case "FloatingPointLiteral":
        return readDecimal(node);
      case "CharacterLiteral":
        return readCharacter(node);
      case "StringLiteral":
      case "TextBlock":
        return readString(node);
      case "BooleanLiteral":
        return { kind: "literal", at, type: "boolean", value: node.text === "true" };
      case "null":
        return { kind: "literal", at, type: "null", value: null };
      case "Identifier":
      case "TypeName":
        return { kind: "name", at, name: node.name };
      case "this":
      case "super":
        return { kind: node.type, at };
      case "ParenthesizedExpression":
        return part(0);
      case "FieldAccess":
      case "ScopedTypeName":
        if (last.type === "this") return { kind: "this", at, qualifier: part(0) };
        return { kind: "field", at: last.at, target: this.#beforeDot(node)!, name: last.name };
      case "ArrayAccess":
        return { kind: "index", at, array: part(0), index: part(1) };
      case "MethodInvocation":
        return this.#call(node);
      case "ObjectCreationExpression":
        return this.#creation(node);
      case "ArrayCreationExpression":
        return this.#newArray(node);
      case "ArrayInitializer":
        return { kind: "items", at, items: this.expressions(parts) };
      case "UnaryExpression": {
        const operator = parts[0].text;
        const operand = operator === "-" && last.type === "IntegerLiteral" ? readInteger(last, true) : part(1);
        return { kind: "unary", at, operator, operand };
      }
      case "UpdateExpression": {
        const isPrefix = parts[0].type === "UpdateOp";
        const [operator] = node.find("UpdateOp")!.text;
        return { kind: "update", at, isPrefix, operator, target: part(isPrefix ? 1 : 0) };
      }
      case "BinaryExpression":
        return { kind: "binary", at: parts[1].at, operator: parts[1].text, left: part(0), right: part(2) };
      case "AssignmentExpression":
        return { kind: "assign", at, operator: parts[1].text.slice(0, -1), target: part(0), value: part(2) };
      case "TernaryExpression":
        return { kind: "conditional", at, test: part(0), then: part(2), otherwise: part(-1) };
      case "CastExpression":
        return { kind: "cast", at, type: readType(parts[0]), operand: part(-1) };
      case "InstanceofExpression": {
        const binding = last.type === "TypePattern" ? readParameter(last) : undefined;
        return { kind: "instanceof", at, operand: part(0), type: binding?.type ?? readType(last), binding };
      }
      case "LambdaExpression": {
        const parameters = readLambdaParameters(parts[0]);
        return { kind: "lambda", at, parameters, body: last.type === "Block" ? this.block(last) : part(-1) };
      }
      case "MethodReference":
        return { kind: "reference", at, target: part(0), name: last.name };
      case "ClassLiteral":
        return { kind: "class", at, type: readType(parts[0]) };
      case "SwitchExpression":
        return { kind: "switch", at, ...this.switch(node, true) };
      default:
        return isType(node) ? { kind: "type", at, type: readType(node) } : fail(at, "a value is expected here");
    }
  }

  protected expressions(nodes: Node[]): Expression[] {
    return nodes.map((node) => this.expression(node));
  }

  protected arguments(node: Node): Expression[] {
    return this.expressions(node.find("ArgumentList")?.parts ?? []);
  }

  #call(node: Node): Expression {
    const { at, name } = node.find("MethodName")!;
    const types = node.find("TypeArguments");
    const args = this.arguments(node);
    return { kind: "call", at, target: this.#beforeDot(node), name, args, typeArgs: types && readTypes(types) };
  }

  #creation(node: Node): Expression {
    const { at, parts: [first] } = node;
    const outer = first.type === "new" ? undefined : this.expression(first);
    const args = this.arguments(node);
    return { kind: "new", at, outer, type: readTypeIn(node), args, body: this.anonymousClass(node) };
  }

  #newArray(node: Node): Expression {
    const { at } = node;
    const sizes = node.all("Dimension").flatMap(({ parts }) => this.expressions(parts));
    const items = node.find("ArrayInitializer");
    const hasBothOrNeither = !!items === sizes.length > 0;
    if (hasBothOrNeither) fail(at, "a new array needs either its size in [ ] or its items in { }");
    return { kind: "newArray", at, type: readTypeIn(node), sizes, items: items && this.expression(items) };
  }

  #beforeDot({ parts: [first, second], at }: Node): Expression | undefined {
    if (first.type === "MethodName") return undefined;
    const expression = this.expression(first);
    return second.type === "super" ? { kind: "super", at, qualifier: expression } : expression;
  }
}

function readLambdaParameters(node: Node): Variable[] {
  const nodes = node.type === "Definition" ? [node] : node.parts;
  return nodes.map((each) => each.type === "Definition" ? { at: each.at, name: each.name } : readParameter(each));
}
