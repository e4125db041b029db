// What makes a Java class one of the engine's species: a name, and a constructor that the world can call.
import { declaredMethods } from "../model/inheritance.ts";
import type { JavaClass, Method, Type } from "../model/model.ts";
import { show } from "../model/types.ts";
import { converterFor, guarded, plainFromEngine } from "./boundary.ts";
import { staticCall } from "./calls.ts";
import { engineParentOf } from "./classes.ts";
import { quote } from "./constants.ts";
import type { ProgramContext } from "./context.ts";
import { preparationCall } from "./hooks.ts";
import { initialization } from "./statics.ts";

/** The types that the world has no arguments of, and what it draws for them. */
const DRAWN_AS: Record<string, string> = { long: "int", float: "double" };

export function speciesName({ name }: JavaClass): string {
  return name.toLowerCase();
}

/** `expected` are the types that the world's own species of this name takes, if it has one. */
export function speciesMembers(
  species: JavaClass,
  expected: readonly string[] | undefined,
  program: ProgramContext,
): string {
  const { compilation } = program;
  const [main, ...others] = rankConstructors(species, expected);
  const call = (constructor: Method): string => {
    const args = constructor.parameters.map((type, index) => argumentFor(type, `args[${index}]`, species, program));
    return `this.${constructor.key}(${args.join(", ")});`;
  };
  // A check, or `place`, may choose another by the number of its arguments.
  const choices = others
    .filter(({ parameters }) => parameters.length !== main.parameters.length)
    .map((other) => `if (args.length === ${other.parameters.length}) ${call(other)} else `);
  const births = declaredMethods(species).filter(({ declaration }) => declaration.annotations.has("Born"));
  const afterwards = births.map(({ name }) => preparationCall(name, species, compilation));
  const body = `${initialization(species, program)}; ${choices.join("")}${call(main)} ${afterwards.join("")}`;

  const superCall = engineParentOf(species, compilation) ? "super();" : "super($.BLANK);";
  const mark = compilation.origins.mark(species.declaration.at, speciesName(species));
  return `\nstatic name = ${quote(species.name)}; static parameters = [${drawnTypes(main).map(quote).join(", ")}];` +
    `${spriteOf(species)}${initialOf(species)}` +
    `${mark}constructor(...args) { ${superCall} if (args[0] === $.BLANK) return; ${guarded(body)} }`;
}

/** The world calls the one that its course or its own species prescribes, or else the first public one. */
function rankConstructors(species: JavaClass, expected: readonly string[] = []): Method[] {
  const rankOf = (constructor: Method): number => {
    const { parameters, declaration } = constructor;
    const isCourses = parameters.length === 1 && !!converterFor(parameters[0], 0, species);
    const isExpected = expected.length > 0 && `${drawnTypes(constructor)}` === `${expected}`;
    if (isCourses || isExpected) return 0;
    return declaration.modifiers.has("public") ? 1 : 2;
  };
  const constructors = species.methods.filter(({ isConstructor, isPrivate }) => isConstructor && !isPrivate);
  return constructors.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function drawnTypes({ parameters }: Method): string[] {
  return parameters.map(show).map((name) => Object.hasOwn(DRAWN_AS, name) ? DRAWN_AS[name] : name);
}

function argumentFor(type: Type, js: string, species: JavaClass, { compilation }: ProgramContext): string {
  const plain = plainFromEngine(type, js, compilation);
  const converter = converterFor(type, 0, species);
  return plain ?? (converter ? staticCall(converter, [], { compilation }) : "null");
}

/** `static final String sprite = "fox";` is Java's way to write `static sprite`. */
function spriteOf({ fields }: JavaClass): string {
  const field = fields.get("sprite") ?? fields.get("SPRITE");
  const value = field?.isStatic ? field.declaration.value : undefined;
  return value?.kind === "literal" && value.type === "String"
    ? ` static sprite = ${quote(value.value as string)};`
    : "";
}

/** A course that draws only colours has no `toString` for the world to call. */
function initialOf(species: JavaClass): string {
  const showsInitial = [...species.ancestors.keys()].some(({ declaration }) =>
    declaration.annotations.has("ShowsInitial")
  );
  const [initial] = speciesName(species);
  return showsInitial ? ` toString() { return ${quote(initial)}; }` : "";
}
