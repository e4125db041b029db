import { fail } from "../errors.ts";
import type { Node } from "./node.ts";
import type { TypeName, TypeParameter, Variable } from "./tree.ts";

const TYPES = new Set(
  ["void", "var", "PrimitiveType", "TypeName", "ScopedTypeName", "GenericType", "ArrayType", "AnnotatedType"],
);

export function isType(node: Node): boolean {
  return TYPES.has(node.type);
}

export function readType(node: Node, dimensions = 0): TypeName {
  const { at, parts } = node;
  switch (node.type) {
    case "ArrayType":
      return readType(parts[0], dimensions + parts.length - 1);
    case "GenericType":
      return { ...readType(parts[0], dimensions), args: readTypes(parts[1]) };
    case "ScopedTypeName":
      return { at, name: `${readType(parts[0]).name}.${node.last.name}`, dimensions };
    case "AnnotatedType":
      return readType(node.last, dimensions);
    case "Wildcard":
      return parts.some(isType) ? readType(node.last) : { at, name: "java.lang.Object", dimensions };
    default:
      return { at, name: node.name, dimensions };
  }
}

export function readTypes(list: Node): TypeName[] {
  return list.parts.map((part) => readType(part));
}

/** The type among a declaration's parts, with the brackets that follow the name in `declarator`. */
export function readTypeIn(node: Node, declarator: Node = node): TypeName {
  return readType(node.parts.find(isType)!, declarator.all("Dimension").length);
}

export function readTypeParameters(node: Node): TypeParameter[] {
  return (node.find("TypeParameters")?.parts ?? []).map((parameter) => {
    const bound = parameter.find("TypeBound");
    return { name: parameter.find("Definition")!.name, bound: bound && readTypeIn(bound) };
  });
}

export function readModifiers(node: Node): Set<string> {
  return new Set(node.find("Modifiers")?.parts.map((part) => part.text).filter((text) => !text.startsWith("@")));
}

export function readAnnotations(node: Node): Map<string, string> {
  const matches = node.find("Modifiers")?.parts.map(({ text }) => /^@\s*([\w.]+)(?:\("(.*)"\))?/s.exec(text)) ?? [];
  return new Map(matches.filter((match) => !!match).map(([, name, text = ""]) => [name, text]));
}

/** Reads a parameter, or the variable of a `for` loop or a pattern. */
export function readParameter(node: Node): Variable {
  if (node.type === "ReceiverParameter") fail(node.at, "this cannot be the name of a parameter");
  const declarator = node.find("VariableDeclarator") ?? node;
  const name = declarator.find("Definition")!;
  const type = readTypeIn(node, declarator);
  if (node.type === "SpreadParameter") type.dimensions++;
  return { at: name.at, name: name.name, type, isFinal: readModifiers(node).has("final") };
}
