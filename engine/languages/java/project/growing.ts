// An enum to which students add their own constants: the arena's `Species`.
import { suggest } from "../errors.ts";
import type { Problems } from "../problems.ts";
import { enumConstant, isEnumConstant } from "../syntax/implicit.ts";
import { Source } from "../syntax/node.ts";
import type { ClassDeclaration, Constant, FieldDeclaration } from "../syntax/tree.ts";
import type { SurveyedFile } from "./survey.ts";

/** Gives the enum each constant that the code names, and tells it how the code uses it. */
export function grow(family: ClassDeclaration, files: readonly SurveyedFile[], problems: Problems): void {
  const declared = family.members.filter(isEnumConstant).map(({ name }) => name);
  const known = new Set(declared);
  const constant = new RegExp(`\\b${family.name}\\s*\\.\\s*(?!class\\b)([A-Za-z_]\\w*)\\b(?!\\s*\\()`, "g");
  for (const file of files) {
    for (const { 1: name, index } of file.code.matchAll(constant)) {
      if (known.has(name)) continue;
      const hint = suggest(name, declared);
      const message = `${family.name}.${name} is taken for a new species${hint}`;
      if (hint) problems.warn(new Source(file.name, file.code).placeOf(index), message);
      const grown = enumConstant(family.at, family.name, name);
      grown.marks.add("grown");
      family.members.splice(known.size, 0, grown);
      known.add(name);
    }
  }
  noteUse(family, files.map(({ code }) => code).join("\n"));
}

/**
 * Code that covers every constant, with a table or a list of cases, would fail on an opponent whose species is none of
 * them. To such code a stranger is `NONE`, unless a `case` names it. To other code, each is a constant of its own.
 */
function noteUse(family: ClassDeclaration, code: string): void {
  const signs = [
    /\bNONE\b/,
    new RegExp(`\\b${family.name}\\s*\\.\\s*(values|class)\\b`),
    /[sS]pecies\w*(\(\))?\.ordinal\b|\[[^[\]]*\.ordinal\b/,
  ];
  const labels = [...code.matchAll(/\bcase\b([\w\s,]+)/g)].flatMap(([, list]) => list.match(/\w+/g) ?? []);
  setConstant(family, "$IS_COVERED", signs.some((sign) => sign.test(code)));
  setConstant(family, "$IN_CASES", ` ${labels.join(" ")} `);
}

function setConstant({ members }: ClassDeclaration, name: string, value: Constant): void {
  const field = members.find((member) => member.name === name) as FieldDeclaration;
  field.value = { kind: "literal", at: field.at, type: field.type.name, value };
}
