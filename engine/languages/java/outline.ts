// How Java classes are built, for checks of their structure.
import type { ClassOutline, FieldOutline, SourceFile } from "../program/mod.ts";
import { applyEdits, changedCollections, commentedClassLines, withoutComments } from "../source/tokens.ts";
import { isInternal } from "./errors.ts";
import { typeText } from "./syntax/implicit.ts";
import { parseOrSkip } from "./syntax/parse.ts";
import { tidy } from "./syntax/prepare.ts";
import { tokenize } from "./syntax/tokens.ts";
import type { ClassDeclaration } from "./syntax/tree.ts";

export function outlineFile({ name, text }: SourceFile): ClassOutline[] {
  const file = { name, text: tidy(text) };
  return outlineClasses(file, parseOrSkip(name, file.text)?.classes ?? []);
}

export function outlineClasses(file: SourceFile, classes: ClassDeclaration[]): ClassOutline[] {
  const tokens = tokenize(file);
  const commented = commentedClassLines(tokens);
  const changed = changedCollections(withoutComments(tokens));
  return classes.map(({ name, at, form, superclass, members }) => ({
    name,
    file: file.name,
    line: at.line,
    parent: superclass && typeText(superclass),
    hasComment: commented.has(at.line),
    fields: members.filter(({ kind }) => kind === "field").map(({ name, at, modifiers }) => ({
      name,
      line: at.line,
      isPrivate: modifiers.has("private"),
      isStatic: modifiers.has("static") || form === "interface",
      isFinal: (modifiers.has("final") || form === "interface") && !changed.has(name),
    })),
    methods: members
      .filter(({ kind, name }) => kind === "method" && name !== "new" && !isInternal(name))
      .map(({ name, at }) => ({ name, line: at.line })),
  }));
}

/** It also loses its `final`, as each constructor would otherwise fail to set it. */
export function makeStatic(file: SourceFile, _owner: ClassOutline, field: FieldOutline): string {
  const code = withoutComments(tokenize(file));
  const index = code.findIndex(({ line, text }) => line === field.line && text === field.name);
  const heading = code.slice(code.findLastIndex(({ text }, at) => at < index && /^[;{}]$/.test(text)) + 1, index);
  if (!heading.length) return file.text;
  const final = heading.find(({ text }) => text === "final");
  const { start } = heading[0];
  return applyEdits(file.text, [final ? { ...final, text: "static" } : { start, end: start, text: "static " }]);
}
