import { fail } from "../errors.ts";
import { readAnonymousClass } from "./declarations.ts";
import { readCharacter, readDecimal, readInteger, readString } from "./literals.ts";
import type { Node } from "./node.ts";
import { readBlock, readSwitch } from "./statements.ts";
import type { Expression } from "./tree.ts";
import { isType, readParameter, readType, readTypeIn, readTypes } from "./types.ts";

export function readExpression(node: Node): Expression {
  const { at, parts, last } = node, part = (index: number): Expression => readExpression(parts[index]);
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
      return { kind: "field", at: last.at, target: readTarget(node)!, name: last.name };
    case "ArrayAccess":
      return { kind: "index", at, array: part(0), index: part(1) };
    case "MethodInvocation": {
      const name = node.find("MethodName")!, types = node.find("TypeArguments");
      const args = readArguments(node), typeArgs = types && readTypes(types);
      return { kind: "call", at: name.at, target: readTarget(node), name: name.name, args, typeArgs };
    }
    case "ObjectCreationExpression": {
      const outer = parts[0].type === "new" ? undefined : part(0), args = readArguments(node);
      return { kind: "new", at, outer, type: readTypeIn(node), args, body: readAnonymousClass(node) };
    }
    case "ArrayCreationExpression": {
      const sizes = node.all("Dimension").flatMap((dimension) => dimension.parts.map(readExpression));
      const items = node.find("ArrayInitializer");
      if (!items === !sizes.length) fail(at, "a new array needs either its size in [ ] or its items in { }");
      return { kind: "newArray", at, type: readTypeIn(node), sizes, items: items && readExpression(items) };
    }
    case "ArrayInitializer":
      return { kind: "items", at, items: parts.map(readExpression) };
    case "UnaryExpression": {
      const operator = parts[0].text;
      const operand = operator === "-" && last.type === "IntegerLiteral" ? readInteger(last, true) : part(1);
      return { kind: "unary", at, operator, operand };
    }
    case "UpdateExpression": {
      const prefix = parts[0].type === "UpdateOp";
      return { kind: "update", at, prefix, operator: parts[prefix ? 0 : 1].text[0], target: part(prefix ? 1 : 0) };
    }
    case "BinaryExpression":
      return { kind: "binary", at: parts[1].at, operator: parts[1].text, left: part(0), right: part(2) };
    case "AssignmentExpression":
      return { kind: "assign", at, operator: parts[1].text.slice(0, -1), target: part(0), value: part(2) };
    case "TernaryExpression":
      return { kind: "conditional", at, test: part(0), then: part(2), otherwise: readExpression(last) };
    case "CastExpression":
      return { kind: "cast", at, type: readType(parts[0]), operand: readExpression(last) };
    case "InstanceofExpression": {
      const binding = last.type === "TypePattern" ? readParameter(last) : undefined;
      return { kind: "instanceof", at, operand: part(0), type: binding?.type ?? readType(last), binding };
    }
    case "LambdaExpression": {
      const parameters = (parts[0].type === "Definition" ? [parts[0]] : parts[0].parts)
        .map((each) => each.type === "Definition" ? { at: each.at, name: each.name } : readParameter(each));
      return { kind: "lambda", at, parameters, body: last.type === "Block" ? readBlock(last) : readExpression(last) };
    }
    case "MethodReference":
      return { kind: "reference", at, target: part(0), name: last.name };
    case "ClassLiteral":
      return { kind: "class", at, type: readType(parts[0]) };
    case "SwitchExpression":
      return { kind: "switch", at, ...readSwitch(node, true) };
    default:
      return isType(node) ? { kind: "type", at, type: readType(node) } : fail(at, "a value is expected here");
  }
}

export function readArguments(node: Node): Expression[] {
  return node.find("ArgumentList")?.parts.map(readExpression) ?? [];
}

/** What stands before the dot, if anything does. */
function readTarget({ parts: [first, second], at }: Node): Expression | undefined {
  if (first.type === "MethodName") return undefined;
  return second.type === "super" ? { kind: "super", at, qualifier: readExpression(first) } : readExpression(first);
}
