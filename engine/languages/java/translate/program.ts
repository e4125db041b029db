// Puts the classes that the species need together, as one piece of code.
import type { Program } from "../../program/mod.ts";
import { libraryClass, libraryNames } from "../library/mod.ts";
import type { JavaClass, Method } from "../model/model.ts";
import { CLASS_TABLE, classLiteral, familyConverter, isFamily } from "./boundary.ts";
import { subtypesName } from "./casts.ts";
import { engineParentOf, OBJECT_METHODS, ROOT, superclassName, translateMembers, translateStatics } from "./classes.ts";
import type { Compilation } from "./compilation.ts";
import { quote } from "./constants.ts";
import type { ProgramContext } from "./context.ts";
import { dispatchExpression } from "./expressions.ts";
import { lambdaClassName } from "./functional.ts";
import { isOptional, translateMethod } from "./methods.ts";
import { forwarders } from "./overriding.ts";
import { speciesMembers, speciesName } from "./species.ts";
import { dispatchStatement } from "./statements.ts";
import { hasStaticInitializers, isEager } from "./statics.ts";
import { defineWorldCall } from "./world.ts";

/** The classes that a program is made for. */
export interface Roots {
  species: JavaClass[];
  /** The class that defines its world, if it has one. The species are then that world's own. */
  world?: JavaClass;
  /** The constructor's parameters of each of the world's own species. */
  parameters: Readonly<Record<string, readonly string[]>>;
}

interface TranslatedClass {
  superclass: string;
  members: string[];
  statics: string;
}

type Translated = Map<JavaClass, TranslatedClass>;

/** Undefined if there are errors. */
export function translateProgram(roots: Roots, compilation: Compilation): Partial<Program> | undefined {
  const { species, world } = roots;
  const program: ProgramContext = { compilation, dispatchExpression, dispatchStatement };
  for (const root of world ? [world, ...species] : species) compilation.use(root);
  const translated = translateClasses(roots, program);
  if (compilation.problems.hasErrors) return undefined;

  const table = `{ ${species.map((each) => `[${quote(speciesName(each))}]: ${each.js}`).join(", ")} }`;
  const code = [
    ...declareClasses(translated, program),
    ...Array.from(compilation.hookTargets, ([name, method]) => `const ${name} = ${method};`),
    ...declareTables(compilation),
    `$java.start(() => { ${initializeEagerClasses(translated, program).join(" ")} });`,
    `const $species = $java.remember(${table});`,
    ...world ? [defineWorldCall(world, "$species", program), "return {};"] : ["return $species;"],
  ].join("\n");
  return { ...compilation.origins.resolve(withLibrary(code)), species: world ? [] : species.map(speciesName) };
}

/** Translates the classes that are in use, and the classes and optional methods that those turn out to use. */
function translateClasses(roots: Roots, program: ProgramContext): Translated {
  const { classes, called, problems } = program.compilation;
  const translated: Translated = new Map();
  const done = new Set<JavaClass | Method>();
  let doneBefore: number;
  do {
    doneBefore = done.size;
    for (const owner of classes) {
      if (owner.isInline || done.has(owner)) continue;
      done.add(owner);
      problems.attempt(owner.declaration.at, () => translated.set(owner, translateClass(owner, roots, program)));
    }
    for (const method of called) {
      const members = translated.get(method.owner)?.members;
      if (!members || done.has(method) || !isOptional(method)) continue;
      done.add(method);
      problems.attempt(method.declaration.at, () => members.push(translateMethod(method, program)));
    }
  } while (done.size > doneBefore);
  return translated;
}

function translateClass(owner: JavaClass, { species, parameters }: Roots, program: ProgramContext): TranslatedClass {
  const { compilation } = program;
  for (const ancestor of owner.ancestors.keys()) compilation.use(ancestor);
  const members = translateMembers(owner, program);
  if (species.includes(owner)) {
    const name = speciesName(owner);
    members.push(speciesMembers(owner, Object.hasOwn(parameters, name) ? parameters[name] : undefined, program));
  } else if (engineParentOf(owner, compilation)) {
    // What Java's `new` passes is not for the engine's class.
    members.push("\nconstructor() { super(); }");
  }
  return { superclass: superclassName(owner, compilation), members, statics: translateStatics(owner, program) };
}

/** Each after its superclass. */
function declareClasses(translated: Translated, program: ProgramContext): string[] {
  const { compilation } = program;
  const classes = [...translated].sort(([a], [b]) => a.ancestors.size - b.ancestors.size);
  return [
    `class ${ROOT} { ${OBJECT_METHODS} }`,
    ...classes.map(([{ js }, { superclass, members, statics }]) =>
      `class ${js} extends ${superclass} {${members.join("")}\n}${statics}`
    ),
    ...[...compilation.functions].map(([owner, method]) => declareLambdaClass(owner, method, compilation)),
    ...[...translated.keys()].filter((owner) => isFamily(owner, compilation)).map((owner) =>
      familyConverter(owner, program)
    ),
  ];
}

function declareLambdaClass(owner: JavaClass, { key }: Method, compilation: Compilation): string {
  return `class ${lambdaClassName(owner)} extends ${ROOT} { static javaName = ${quote(owner.javaName)}; ${key}; ` +
    `constructor(body) { super(); this.${key} = body; }${forwarders(owner, compilation, true).join("")} }`;
}

function declareTables(compilation: Compilation): string[] {
  const { classes, tested, literals, needsAncestry } = compilation;
  const withLibrary = (): JavaClass[] => [...classes, ...libraryNames().map(libraryClass)];
  const tables = [...tested].map((type) => {
    const subtypes = (type.isLibrary ? withLibrary() : [...classes]).filter(({ ancestors }) => ancestors.has(type));
    return `const ${subtypesName(type)} = ${nameList(subtypes)};`;
  });
  const kinds = [...literals].filter((each) => compilation.canName(each) && !each.isInline);
  tables.push(`const ${CLASS_TABLE} = { ${kinds.map(({ raw, js }) => `${classLiteral(raw)}: ${js}`).join(", ")} };`);
  if (!needsAncestry) return tables;
  const ancestry = withLibrary().map(({ javaName, ancestors }) =>
    `[${quote(javaName)}, ${nameList([...ancestors.keys()])}]`
  );
  return [...tables, `const $ancestry = new Map([${ancestry.join(", ")}]);`];
}

function nameList(classes: JavaClass[]): string {
  return `[${classes.map(({ javaName }) => quote(javaName)).join(", ")}]`;
}

/** Enums come first, as their outer class may list their constants. */
function initializeEagerClasses(translated: Translated, program: ProgramContext): string[] {
  return [...translated.keys()]
    .filter((owner) => isEager(owner) && hasStaticInitializers(owner, program))
    .sort((a, b) => Number(b.isEnum) - Number(a.isEnum))
    .map(({ js }) => `${js}$initialize();`);
}

/**
 * Gives each part of the library that the code uses as `$.name` a constant of its own. The library is so large that
 * JavaScript keeps it as a hash table. `quote` lets no `$` into a literal.
 */
function withLibrary(code: string): string {
  const use = /(?<![\p{ID_Continue}$])\$\.(\w+)/gu;
  const names = new Set(Array.from(code.matchAll(use), ([, name]) => name));
  const constants = [...names].map((name) => `${name}: $_${name}`).join(", ");
  return `const $java = $runtime; const { ${constants} } = $java.library;\n${code.replace(use, "$_$1")}`;
}
