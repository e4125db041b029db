// Checks of how a class is built, which its behaviour cannot show.
import { capitalized, type ClassOutline, type FieldOutline, type Program } from "../../languages/program/mod.ts";
import type { StructureRule } from "./data/mod.ts";
import { fail } from "./expect.ts";

export type OutlineRule = Exclude<StructureRule, { rule: "exists" | "original" | "beats" }>;

export function nameOfOutlineRule(rule: OutlineRule): string {
  switch (rule.rule) {
    case "extends":
      return `extends ${capitalized(rule.parent)}`;
    case "private-fields":
      return "keeps its fields private";
    case "no-static-state":
      return "has no static field that changes";
    case "comment":
      return "has a comment above the class";
    case "overrides":
      return `overrides ${rule.method}()`;
    case "inherits":
      return `inherits ${rule.method}(), and does not repeat it`;
  }
}

export function checkOutline(rule: OutlineRule, { outlines = [] }: Program): void {
  const own = findOutline(outlines, rule.species) ?? fail(`The class ${capitalized(rule.species)} could not be read.`);
  const where = (line: number): string => `${own.file}:${line}: `;
  switch (rule.rule) {
    case "extends":
      if (lineageOf(own, outlines).some(({ parent }) => isSame(parent, rule.parent))) return;
      return fail(`${where(own.line)}${own.name} extends ${own.parent}, not ${capitalized(rule.parent)}`);
    case "private-fields":
      return refuseFields(
        own,
        ({ isPrivate, isStatic, isFinal }) => !isPrivate && !(isStatic && isFinal),
        "is not private",
      );
    case "no-static-state":
      for (const each of lineageOf(own, outlines)) {
        refuseFields(each, ({ isStatic, isFinal }) => isStatic && !isFinal, "is shared by all, and can change");
      }
      return;
    case "comment":
      if (!own.hasComment) fail(`${where(own.line)}say in a comment above ${own.name} what it does`);
      return;
    case "overrides":
      if (own.methods.some(({ name }) => name === rule.method)) return;
      return fail(`${where(own.line)}${own.name} has no ${rule.method}() of its own`);
    case "inherits": {
      const repeated = own.methods.find(({ name }) => name === rule.method);
      if (repeated) fail(`${where(repeated.line)}leave ${rule.method}() out: ${own.name} gets it from ${own.parent}`);
    }
  }
}

function isSame(name: string | undefined, other: string): boolean {
  return name?.toLowerCase() === other.toLowerCase();
}

function findOutline(outlines: readonly ClassOutline[], name = ""): ClassOutline | undefined {
  return outlines.find((outline) => isSame(outline.name, name));
}

/** A class, and those of the program's own that it extends. */
function lineageOf(own: ClassOutline, outlines: readonly ClassOutline[]): ClassOutline[] {
  const parent = findOutline(outlines.filter((outline) => outline !== own), own.parent);
  return parent ? [own, ...lineageOf(parent, outlines.filter((outline) => outline !== own))] : [own];
}

function refuseFields({ file, fields }: ClassOutline, isWrong: (field: FieldOutline) => boolean, fault: string): void {
  const wrong = fields.find(isWrong);
  if (wrong) fail(`${file}:${wrong.line}: the field ${wrong.name} ${fault}`);
}
