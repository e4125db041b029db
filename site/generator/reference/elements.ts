import { kebab } from "../../../engine/text/mod.ts";
import type { ElementDeclaration, Entry, List } from "./manifest.ts";
import { blocks, code, frontMatter, table } from "./markdown.ts";

/** The page on the elements: what all of them have, then what each adds. */
export function elementsPage(elements: ElementDeclaration[]): string {
  const isShared = (list: List, { name, description }: Entry): boolean =>
    elements.every((element) =>
      element[list]?.some((other) => other.name === name && other.description === description)
    );
  const attributes = new Set(elements.flatMap((element) => element.attributes ?? []).map(({ name }) => name));
  const describe = (element: ElementDeclaration, shared: boolean): string[] =>
    sections((list) =>
      (element[list] ?? []).filter((entry) =>
        isShared(list, entry) === shared && !(list === "members" && attributes.has(kebab(entry.name)))
      )
    );
  return blocks(
    frontMatter("Elements", "Every attribute, property, method, event, part and CSS property of the tags.", 1),
    "Each attribute has a property of the same name in camel case, such as `startStep`. Events bubble, and are composed. " +
      "Each of [a world's own options](options.md) is an attribute too. " +
      "[The viewer](viewer.md) and [the lab](lab.md) show these in use, and editors can read them from " +
      "`custom-elements.json`.",
    "## All elements",
    ...describe(elements[0], true),
    ...elements.flatMap((element) => [`## \`<${element.tagName}>\``, element.description, ...describe(element, false)]),
  );
}

function sections(entries: (list: List) => Entry[]): string[] {
  const section = (title: string, column: string, rows: Entry[]): string =>
    rows.length ? blocks(`### ${title}`, table([column, "Meaning"], rows.map(toRow))) : "";
  return [
    section("Attributes", "Attribute", entries("attributes")),
    section("Other properties", "Property", entries("members").filter(({ kind }) => kind === "field")),
    section("Methods", "Method", entries("members").filter(({ kind }) => kind === "method")),
    section("Events", "Event", entries("events")),
    section("Slots", "Slot", entries("slots")),
    section("Parts", "Part", entries("cssParts")),
    section("CSS properties", "Property", entries("cssProperties")),
  ];
}

function toRow({ name, kind, parameters = [], description = "", readonly, type }: Entry): string[] {
  const list = parameters.map(({ name, default: usual, optional }) =>
    usual ? `${name} = ${usual}` : optional ? `${name}?` : name
  );
  const choices = /^"[^]*"$/.test(type?.text ?? "") ? type!.text.match(/[\w-]+/g)! : [];
  const notes = [description, choices.length && `One of ${choices.map(code).join(", ")}.`, readonly && "Read-only."];
  return [code(kind === "method" ? `${name}(${list.join(", ")})` : name), notes.filter(Boolean).join(" ")];
}
