import type { Api, Member, Setting, Vocabulary } from "../language.ts";
import { firstOfEachName } from "../source/members.ts";
import { isInternal } from "./errors.ts";
import { libraryClass } from "./library/mod.ts";
import { declarationsOf, lineageOf, providedForWorld, providedSoFar, speciesBasesOf } from "./project/provided.ts";
import { typeText } from "./syntax/implicit.ts";
import type { ClassDeclaration, Member as Declared } from "./syntax/tree.ts";
import { propertyOf } from "./translate/boundary.ts";

const COMMON_LIBRARY = ["Color", "Math", "Random", "String", "Integer", "ArrayList", "HashMap", "System"];

export function vocabulary(setting: Setting | undefined, api: Api, stock: Required<Setting>[]): Vocabulary {
  const provided = setting ? providedSoFar(setting) : providedForWorld([], stock);
  const declarations = declarationsOf(provided);
  const docs = docsFor([...provided.bases, ...Object.keys(api)], api);
  const describe = (members: Declared[]): Member[] =>
    firstOfEachName(members.filter(isOffered).map((each) => toMember(each, docs)));
  const membersIn = (name: string): Declared[] => lineageOf(name, declarations).flatMap(({ members }) => members);

  const inherited = (setting ? speciesBasesOf(provided) : ["Actor", "World", "Person"]).flatMap(membersIn);
  const visible = [...declarations.values()].filter((each) =>
    provided.showsEngine || each !== provided.engine.get(each.name)
  );
  const library = COMMON_LIBRARY.map((name) => libraryClass(name).declaration);
  const classes = [...library, ...visible, ...inherited.filter(isClass)].filter(({ name }) => !isInternal(name));

  const membersOf: Vocabulary["membersOf"] = {};
  for (const { name, members } of classes) {
    membersOf[name] = describe(members.filter(({ modifiers }) => modifiers.has("static")));
  }
  const instanceMembers = (type: string): Declared[] =>
    membersIn(type).filter(({ modifiers }) => !modifiers.has("static"));
  for (const [word, type] of typedWords(inherited)) {
    if (declarations.has(type)) membersOf[word] = describe(instanceMembers(type));
  }
  return { globals: [...new Set(classes.map(({ name }) => name))], inherited: describe(inherited), membersOf };
}

/** The names of fields, parameters and what getters get, each with its type: `info`, `opponent`, `grid`. */
function typedWords(members: Declared[]): [word: string, type: string][] {
  return members.filter(isOffered).flatMap((member): [string, string][] => {
    if (member.kind === "field") return [[member.name, typeText(member.type)]];
    if (member.kind !== "method") return [];
    const parameters = member.parameters.map(({ name, type }): [string, string] => [name, typeText(type!)]);
    return [[propertyOf(member.name), typeText(member.returns)], ...parameters];
  });
}

/** The engine's own doc comments, by the member's name. The first owner that has one counts. */
function docsFor(owners: string[], api: Api): Map<string, string | undefined> {
  return new Map(owners.flatMap((owner) => api[owner] ?? []).reverse().map(({ name, doc }) => [name, doc]));
}

function toMember(member: Declared, docs: Map<string, string | undefined>): Member {
  const { name } = member;
  if (member.kind !== "method") return { name, type: member.kind === "field" ? typeText(member.type) : undefined };
  return {
    name,
    parameters: member.parameters.map((each) => [each.name || typeText(each.type!), typeText(each.type!)]),
    type: typeText(member.returns),
    doc: member.marks.has("provided") ? docs.get(name) ?? docs.get(propertyOf(name)) : undefined,
  };
}

function isOffered({ kind, name, modifiers }: Declared): boolean {
  return (kind === "field" || kind === "method") && name !== "new" && !isInternal(name) && !modifiers.has("private");
}

function isClass(member: Declared): member is ClassDeclaration {
  return member.kind === "class";
}
