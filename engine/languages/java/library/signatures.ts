import { method, typeName } from "../syntax/implicit.ts";
import type { ClassDeclaration, Member, TypeName, TypeParameter } from "../syntax/tree.ts";

/**
 * For each package, with its closing dot, each class's heading and the signatures of its members. They are Java's,
 * without parameters' names, and with these additions:
 * - `new(…)` is a constructor, and `int a, b` declares two fields or, before `(`, two methods;
 * - `… as name` gives a method's name in the runtime, where overloads differ;
 * - an `open` class may be extended; the objects of a `plain` one may be JavaScript's own strings and numbers, so the
 *   runtime has its methods as functions; a `loaded` method gets the load's own state as its first argument.
 */
export type Packages = Record<string, Record<string, string>>;

const MODIFIER = /^(static|final|abstract|open|plain|loaded)$/;
const at = { file: "", line: 0, column: 0 };

class Reader {
  #tokens: string[];

  constructor(text: string) {
    this.#tokens = text.match(/[\w$]+|\.\.\.|\[\]|\S/g)?.reverse() ?? [];
  }

  next(): string {
    return this.#tokens.pop()!;
  }

  take(token: string): boolean {
    return this.#tokens.at(-1) === token && !!this.next();
  }

  list<Item>(read: () => Item, closer?: string): Item[] {
    if (closer && this.take(closer)) return [];
    const items = [read()];
    while (this.take(",")) items.push(read());
    if (closer) this.next();
    return items;
  }

  modifiers(): Set<string> {
    const modifiers = new Set(["public"]);
    while (MODIFIER.test(this.#tokens.at(-1)!)) modifiers.add(this.next());
    return modifiers;
  }

  type(): TypeName {
    const type = typeName(at, this.next());
    if (this.take("<")) type.args = this.list(() => this.type(), ">");
    while (this.take("[]") || this.take("...")) type.dimensions++;
    return type;
  }

  typeParameters(): TypeParameter[] {
    const read = (): TypeParameter => ({ name: this.next(), bound: this.take("extends") ? this.type() : undefined });
    return this.take("<") ? this.list(read, ">") : [];
  }
}

export function readSignatures(heading: string, members: string): ClassDeclaration {
  const reader = new Reader(heading), modifiers = reader.modifiers(), form = reader.next() as "class" | "interface";
  const name = reader.next(), typeParameters = reader.typeParameters();
  const superclass = form === "class" && reader.take("extends") ? reader.type() : undefined;
  const interfaces = reader.next() ? reader.list(() => reader.type()) : [];
  const declared = members.split(";").filter((text) => text.trim()).flatMap(readMembers);
  return { kind: "class", at, form, name, modifiers, typeParameters, superclass, interfaces, members: declared };
}

function readMembers(text: string): Member[] {
  const reader = new Reader(text), modifiers = reader.modifiers(), typeParameters = reader.typeParameters();
  const isConstructor = reader.take("new"), type = isConstructor ? typeName(at, "void") : reader.type();
  const names = isConstructor ? ["new"] : reader.list(() => reader.next());
  if (!reader.take("(")) return names.map((name) => ({ kind: "field", at, name, modifiers, type }));
  const parameters = reader.list(() => ({ at, name: "", type: reader.type() }), ")");
  const alias = reader.take("as") ? reader.next() : undefined, variadic = text.includes("...");
  return names.map((name) => ({ ...method(at, name, modifiers, type), typeParameters, parameters, variadic, alias }));
}
