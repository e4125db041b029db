// The values that pass between Java and the engine, and the calls that Java makes to it.
import { declaredMethods } from "../model/inheritance.ts";
import type { JavaClass, Method, Type } from "../model/model.ts";
import { classOf, isString, runtimeName } from "../model/types.ts";
import { isEnumConstant } from "../syntax/implicit.ts";
import type { Compilation } from "./compilation.ts";
import { quote } from "./constants.ts";
import type { ProgramContext } from "./context.ts";
import { initialization } from "./statics.ts";

/** The emitted table from what `Rabbit.class` gives to the class itself, which the engine takes as a kind. */
export const CLASS_TABLE = "$classes";

const FROM_ENGINE: Record<string, (js: string) => string> = {
  "void": (js) => js,
  "boolean": (js) => `(!!${js})`,
  "byte": () => "0",
  "short": () => "0",
  "int": (js) => `(${js} | 0)`,
  "long": (js) => `BigInt(${js} | 0)`,
  "float": (js) => `$.fround(${js} ?? 0)`,
  "double": (js) => `Number(${js} ?? 0)`,
  "char": (js) => `(${js}?.charCodeAt(0) ?? 0)`,
  "java.lang.String": (js) => `(${js} ?? null)`,
  "java.awt.Color": (js) => `$.Color.fromCss(${js})`,
};

const TO_ENGINE: Record<string, (js: string) => string> = {
  "char": (js) => `$.charText(${js})`,
  "long": (js) => `Number(${js})`,
  "java.awt.Color": (js) => `${js}?.css`,
  "java.lang.Class": (js) => `${CLASS_TABLE}[${js}]`,
  "java.util.List": (js) => `$.itemsOf(${js})`,
  "java.util.function.Consumer": (js) => `((action) => (item) => { ${guarded("action.accept(item);")} })(${js})`,
};

/** Code that hands Java's exceptions to the engine with their message. */
export function guarded(code: string): string {
  return `try { ${code} } catch (error) { throw $.uncaught(error); }`;
}

/** Whether an enum of the world's stands for the engine's family of constants that has its name. */
export function isFamily(owner: JavaClass | undefined, { circumstances }: Compilation): owner is JavaClass {
  return !!owner?.isEnum && owner.isProvided && Object.hasOwn(circumstances.families, owner.name);
}

/** The code of the engine's constant for one of an enum's, if it has one. */
export function engineConstant(
  owner: JavaClass | undefined,
  member: string,
  compilation: Compilation,
): string | undefined {
  const isEngines = isFamily(owner, compilation) && compilation.circumstances.families[owner.name].includes(member);
  return isEngines ? `${owner.name}.${member}` : undefined;
}

export function toEngine(type: Type, js: string, compilation: Compilation): string {
  if (isFamily(classOf(type), compilation)) return `((${js})?.forEngine ?? null)`;
  const name = runtimeName(type);
  return Object.hasOwn(TO_ENGINE, name) ? TO_ENGINE[name](js) : js;
}

/** Java's value for one of the engine's numbers, texts, colours and constants; undefined for another type. */
export function plainFromEngine(type: Type, js: string, compilation: Compilation): string | undefined {
  const owner = classOf(type);
  if (isFamily(owner, compilation)) return `${compilation.use(owner)}$fromEngine(${js})`;
  const name = runtimeName(type);
  return Object.hasOwn(FROM_ENGINE, name) ? FROM_ENGINE[name](js) : undefined;
}

/** As `plainFromEngine`. An array becomes a list, and any other object stays as it is. */
export function fromEngine(type: Type, js: string, compilation: Compilation): string {
  if (runtimeName(type) === "java.util.List") return `$.listOf(${js})`;
  return plainFromEngine(type, js, compilation) ?? `(${js} ?? null)`;
}

/** What a method gives the engine as its answer. */
export function answerToEngine({ returns, declaration }: Method, js: string, compilation: Compilation): string {
  const answer = toEngine(returns, js, compilation);
  if (isString(returns)) return `${answer} ?? "null"`;
  // Java draws on in the colour that it had when it is given none.
  if (runtimeName(returns) === "java.awt.Color") return `${answer} ?? "black"`;
  const ifNull = declaration.annotations.get("IfNull");
  return ifNull ? `${answer} ?? ${ifNull}` : answer;
}

/** The course's `@FromEngine` method that makes a value of this type from so many of the engine's. */
export function converterFor(type: Type, count: number, owner: JavaClass): Method | undefined {
  return declaredMethods(owner).find(({ declaration, returns, parameters }) =>
    declaration.annotations.has("FromEngine") && classOf(returns) === classOf(type) && parameters.length === count
  );
}

/** Calls the engine. `object` is the code before the dot. */
export function nativeCall(method: Method, object: string, args: string[], compilation: Compilation): string {
  const { name, owner, parameters, returns, declaration: { annotations } } = method;
  const given = args.map((js, index) => toEngine(parameters[index], js, compilation));
  const template = annotations.get("Js");
  if (template === undefined) {
    const member = annotations.has("Property") ? propertyOf(name) : `${name}(${given.join(", ")})`;
    return fromEngine(returns, `${object}.${member}`, compilation);
  }
  const parts: Record<string, string> = { ...given as object, this: object, class: owner.js };
  return fromEngine(returns, `(${template.replace(/\$(this|class|\d)/g, (_, part) => parts[part])})`, compilation);
}

/** `getX` reads `x`, and `isBlocked` reads `blocked`. */
export function propertyOf(getter: string): string {
  return getter.replace(/^(?:get|is)(\w)/, (_, initial) => initial.toLowerCase());
}

/** The function that turns the engine's constants into an enum's. It only compares, which stays fast in every load. */
export function familyConverter(family: JavaClass, program: ProgramContext): string {
  const choices = [...family.fields.values()].flatMap(({ declaration, name, js }) => {
    const constant = isEnumConstant(declaration) && engineConstant(family, name, program.compilation);
    return constant ? `value === ${constant} ? ${js} : ` : [];
  });
  const body = `${initialization(family, program)}; return ${choices.join("")}null;`;
  return `function ${family.js}$fromEngine(value) { ${body} }`;
}

/** What `Rabbit.class` is at run time: the text that Java prints for it. */
export function classLiteral(type: Type): string {
  return quote(`class ${runtimeName(type)}`);
}
