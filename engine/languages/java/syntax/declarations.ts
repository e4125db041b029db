import { fail } from "../errors.ts";
import { addRecordMembers, enumConstant, heading, method } from "./implicit.ts";
import type { Node } from "./node.ts";
import { StatementReader } from "./statements.ts";
import type { ClassDeclaration, Declaration, JavaFile, Member, MethodDeclaration } from "./tree.ts";
import { readAnnotations, readModifiers, readParameter, readTypeIn, readTypeParameters, readTypes } from "./types.ts";

export const OUTSIDE_CLASS = "this is outside any class; check for a } too many above it";

const FORMS: Record<string, ClassDeclaration["form"]> = {
  ClassDeclaration: "class",
  InterfaceDeclaration: "interface",
  EnumDeclaration: "enum",
  RecordDeclaration: "record",
};

export class FileReader extends StatementReader {
  /** Only a file that `isProvided` with the world may speak to the compiler through annotations. */
  constructor(readonly isProvided: boolean) {
    super();
  }

  file(root: Node): JavaFile {
    const file: JavaFile = { package: "", imports: [], classes: [] };
    for (const node of root.parts) {
      if (node.type === ";" || node.type === "AnnotationTypeDeclaration") continue;
      if (node.type === "PackageDeclaration") file.package = dottedName(node);
      else if (node.type === "ImportDeclaration") file.imports.push({ name: dottedName(node) });
      else file.classes.push(this.class(node) ?? fail(node.at, OUTSIDE_CLASS));
    }
    return file;
  }

  protected class(node: Node): ClassDeclaration | undefined {
    if (!Object.hasOwn(FORMS, node.type)) return undefined;
    const declared = this.#heading(node);
    const superclass = node.find("Superclass");
    const interfaces = node.find("SuperInterfaces") ?? node.find("ExtendsInterfaces");
    const declaration: ClassDeclaration = {
      ...declared,
      kind: "class",
      form: FORMS[node.type],
      typeParameters: readTypeParameters(node),
      superclass: superclass && readTypeIn(superclass),
      interfaces: interfaces ? readTypes(interfaces.last) : [],
      members: this.#members(node.last, declared.name),
    };
    if (this.isProvided) declaration.marks.add("eager");
    if (declaration.form === "record") {
      addRecordMembers(declaration, node.find("RecordHeader")!.parts.map(readParameter));
    }
    return declaration;
  }

  protected anonymousClass(node: Node): ClassDeclaration | undefined {
    const body = node.find("ClassBody");
    if (!body) return undefined;
    const members = this.#members(body, "");
    return { ...heading(node.at, ""), kind: "class", form: "class", typeParameters: [], interfaces: [], members };
  }

  #heading(node: Node): Declaration {
    const definition = node.find("Definition");
    const declared = heading((definition ?? node).at, definition?.name ?? "", readModifiers(node));
    for (const [name, text] of readAnnotations(node)) {
      if (this.isProvided || name === "Override") declared.annotations.set(name, text);
    }
    if (this.isProvided) declared.marks.add("provided");
    return declared;
  }

  #members(body: Node, owner: string): Member[] {
    return body.parts.flatMap((part) => this.#member(part, owner));
  }

  #member(node: Node, owner: string): Member | Member[] {
    switch (node.type) {
      case "FieldDeclaration":
      case "ConstantDeclaration":
        return this.variables(node).map(({ at, name, type, value }) => (
          { ...this.#heading(node), kind: "field", at, name, type: type!, value }
        ));
      case "EnumConstant": {
        const { at, name, marks } = this.#heading(node);
        const constant = enumConstant(at, owner, name, this.arguments(node), this.anonymousClass(node));
        return { ...constant, marks: new Set([...constant.marks, ...marks]) };
      }
      case "EnumBodyDeclarations":
        return this.#members(node, owner);
      case "StaticInitializer":
        return { ...heading(node.at, "", ["static"]), kind: "initializer", body: this.block(node.last) };
      case "Block":
        return { ...heading(node.at, ""), kind: "initializer", body: this.block(node) };
      case "CompactConstructorDeclaration":
        return {
          ...method(this.#heading(node)),
          name: "new",
          marks: new Set(["compact"]),
          body: this.block(node.last),
        };
      case "ConstructorDeclaration":
        return this.#constructorOf(node, owner);
      case "MethodDeclaration":
        return { ...this.#method(node), returns: readTypeIn(node) };
      default:
        return this.class(node) ?? [];
    }
  }

  #constructorOf(node: Node, owner: string): MethodDeclaration {
    const { at, name } = node.find("Definition")!;
    if (name !== owner) {
      fail(at, `${name} needs a return type, such as void; a constructor must be named as its class, ${owner}`);
    }
    return { ...this.#method(node), name: "new" };
  }

  #method(node: Node): MethodDeclaration {
    const { parts } = node.find("FormalParameters")!;
    return {
      ...method(this.#heading(node)),
      typeParameters: readTypeParameters(node),
      parameters: parts.map(readParameter),
      isVariadic: parts.at(-1)?.type === "SpreadParameter",
      body: node.last.type === ";" ? undefined : this.block(node.last),
    };
  }
}

function dottedName(node: Node): string {
  if (node.type === "Identifier" || node.type === "Asterisk") return node.text;
  return node.parts.map(dottedName).filter(Boolean).join(".");
}
