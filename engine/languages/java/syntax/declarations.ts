import { fail } from "../errors.ts";
import { readArguments } from "./expressions.ts";
import { addRecordMembers, enumConstant, method } from "./implicit.ts";
import type { Node } from "./node.ts";
import { readBlock, readVariables } from "./statements.ts";
import type { ClassDeclaration, JavaFile, Member } from "./tree.ts";
import { readModifiers, readParameter, readTypeIn, readTypeParameters, readTypes } from "./types.ts";

export const OUTSIDE_CLASS = "this is outside any class; check for a } too many above it";

const FORMS: Record<string, ClassDeclaration["form"]> = {
  ClassDeclaration: "class",
  InterfaceDeclaration: "interface",
  EnumDeclaration: "enum",
  RecordDeclaration: "record",
};

export function isClass(node: Node): boolean {
  return node.type in FORMS;
}

export function readFile(root: Node): JavaFile {
  const file: JavaFile = { package: "", imports: [], classes: [] };
  for (const node of root.parts) {
    if (node.type === "PackageDeclaration") file.package = dottedName(node);
    else if (node.type === "ImportDeclaration") {
      file.imports.push({ name: dottedName(node), static: !!node.find("static") });
    } else if (isClass(node)) file.classes.push(readClass(node));
    else if (node.type !== ";" && node.type !== "AnnotationTypeDeclaration") {
      fail(node.at, OUTSIDE_CLASS);
    }
  }
  return file;
}

function dottedName(node: Node): string {
  if (node.type === "Identifier" || node.type === "Asterisk") return node.text;
  return node.parts.map(dottedName).filter(Boolean).join(".");
}

export function readClass(node: Node): ClassDeclaration {
  const { name, at } = node.find("Definition")!, superclass = node.find("Superclass");
  const interfaces = node.find("SuperInterfaces") ?? node.find("ExtendsInterfaces");
  const declaration: ClassDeclaration = {
    kind: "class",
    form: FORMS[node.type],
    at,
    name,
    modifiers: readModifiers(node),
    typeParameters: readTypeParameters(node),
    superclass: superclass && readTypeIn(superclass),
    interfaces: interfaces ? readTypes(interfaces.last) : [],
    members: node.last.parts.flatMap((part) => readMember(part, name)),
  };
  if (declaration.form === "record") addRecordMembers(declaration, node.find("RecordHeader")!.parts.map(readParameter));
  return declaration;
}

/** Reads the class body after `new A()` or an enum constant, if there is one. */
export function readAnonymousClass(node: Node): ClassDeclaration | undefined {
  const members = node.find("ClassBody")?.parts.flatMap((part) => readMember(part, ""));
  const heading = { kind: "class", form: "class", at: node.at, name: "" } as const;
  return members && { ...heading, modifiers: new Set(), typeParameters: [], interfaces: [], members };
}

function readMember(node: Node, owner: string): Member[] {
  const { name, at } = node.find("Definition") ?? { name: "", at: node.at }, modifiers = readModifiers(node);
  switch (node.type) {
    case "FieldDeclaration":
    case "ConstantDeclaration":
      return readVariables(node).map((field) => ({ ...field, kind: "field", type: field.type!, modifiers }));
    case "EnumConstant":
      return [enumConstant(at, owner, name, readArguments(node), readAnonymousClass(node))];
    case "EnumBodyDeclarations":
      return node.parts.flatMap((part) => readMember(part, owner));
    case "StaticInitializer":
      return [{ kind: "initializer", at, name, modifiers: new Set(["static"]), body: readBlock(node.last) }];
    case "Block":
      return [{ kind: "initializer", at, name, modifiers, body: readBlock(node) }];
    case "CompactConstructorDeclaration":
      return [{ ...method(at, "new", [...modifiers, "compact"]), body: readBlock(node.last) }];
    case "ConstructorDeclaration":
    case "MethodDeclaration": {
      const isConstructor = node.type === "ConstructorDeclaration", { parts } = node.find("FormalParameters")!;
      if (isConstructor && name !== owner) {
        fail(at, `${name} needs a return type, such as void; a constructor must be named as its class, ${owner}`);
      }
      return [{
        ...method(at, isConstructor ? "new" : name, modifiers, isConstructor ? undefined : readTypeIn(node)),
        typeParameters: readTypeParameters(node),
        parameters: parts.map(readParameter),
        variadic: parts.at(-1)?.type === "SpreadParameter",
        body: node.last.type === ";" ? undefined : readBlock(node.last),
      }];
    }
    default:
      return isClass(node) ? [readClass(node)] : [];
  }
}
