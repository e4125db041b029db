import { NOWHERE } from "../errors.ts";
import { heading, method, typeName } from "../syntax/implicit.ts";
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

class SignatureReader {
  /** The next one is the last. */
  readonly #tokens: string[];

  constructor(text: string) {
    this.#tokens = text.match(/[\w$]+|\.\.\.|\[\]|\S/g)?.reverse() ?? [];
  }

  next(): string {
    return this.#tokens.pop()!;
  }

  /** Reads the token if it comes next. */
  take(token: string): boolean {
    const isNext = this.#tokens.at(-1) === token;
    if (isNext) this.next();
    return isNext;
  }

  list<Item>(read: () => Item, closer?: string): Item[] {
    if (closer && this.take(closer)) return [];
    const items = [read()];
    while (this.take(",")) items.push(read());
    if (closer) this.next();
    return items;
  }

  modifiers(): string[] {
    const modifiers = ["public"];
    while (MODIFIER.test(this.#tokens.at(-1)!)) modifiers.push(this.next());
    return modifiers;
  }

  type(): TypeName {
    const type = typeName(NOWHERE, this.next());
    if (this.take("<")) type.args = this.list(() => this.type(), ">");
    while (this.take("[]") || this.take("...")) type.dimensions++;
    return type;
  }

  typeParameters(): TypeParameter[] {
    const read = (): TypeParameter => ({ name: this.next(), bound: this.take("extends") ? this.type() : undefined });
    return this.take("<") ? this.list(read, ">") : [];
  }
}

export function readSignatures(firstLine: string, memberText: string): ClassDeclaration {
  const reader = new SignatureReader(firstLine);
  const modifiers = reader.modifiers();
  const form = reader.next() as "class" | "interface";
  const name = reader.next();
  const typeParameters = reader.typeParameters();
  const superclass = form === "class" && reader.take("extends") ? reader.type() : undefined;
  const hasInterfaces = reader.take("implements") || reader.take("extends");
  const interfaces = hasInterfaces ? reader.list(() => reader.type()) : [];
  const members = memberText.split(";").filter((text) => text.trim()).flatMap(readMembers);
  return { ...heading(NOWHERE, name, modifiers), kind: "class", form, typeParameters, superclass, interfaces, members };
}

function readMembers(text: string): Member[] {
  const reader = new SignatureReader(text);
  const modifiers = reader.modifiers();
  const typeParameters = reader.typeParameters();
  const isConstructor = reader.take("new");
  const type = isConstructor ? typeName(NOWHERE, "void") : reader.type();
  const names = isConstructor ? ["new"] : reader.list(() => reader.next());
  const headings = names.map((name) => heading(NOWHERE, name, modifiers));
  if (!reader.take("(")) return headings.map((declared) => ({ ...declared, kind: "field", type }));
  const parameters = reader.list(() => ({ at: NOWHERE, name: "", type: reader.type() }), ")");
  const alias = reader.take("as") ? reader.next() : undefined;
  const isVariadic = text.includes("...");
  return headings.map((declared) => ({ ...method(declared, type), typeParameters, parameters, isVariadic, alias }));
}
