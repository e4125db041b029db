// The methods through which the engine calls Java. Each class has its own, so that every call in them has one target.
import { declaredMethods, implementationOf } from "../model/inheritance.ts";
import type { JavaClass, Method, Type } from "../model/model.ts";
import { classOf } from "../model/types.ts";
import { answerToEngine, converterFor, engineConstant, fromEngine, guarded } from "./boundary.ts";
import { staticCall } from "./calls.ts";
import type { Compilation } from "./compilation.ts";
import { quote } from "./constants.ts";
import { constantAnswer, ignoresArguments, returnedConstant, returnedField } from "./shortcuts.ts";

/** A method that the engine calls by its name, and what a class has for it. */
export interface Hook {
  declared: Method;
  implementation: Method;
}

/** A course marks its own with `@Hook`. Of the engine's, it calls whichever can be overridden. */
export function isCalledByEngine({ isNative, isStatic, isPrivate, declaration }: Method): boolean {
  if (declaration.annotations.has("Hook")) return true;
  return isNative && !isStatic && !isPrivate && !declaration.modifiers.has("final");
}

/** The hooks that a class answers in Java. The others are left to the engine's own class. */
export function hooksOf(owner: JavaClass, { circumstances }: Compilation): Hook[] {
  const methods = declaredMethods(owner);
  const isUndescribed = [...owner.ancestors.keys()].some(({ declaration }) =>
    declaration.annotations.has("Undescribed")
  );
  const isHookByName = (method: Method): boolean =>
    isUndescribed && !method.isStatic && !method.owner.isLibrary && circumstances.hooks.includes(method.name);
  const hooks = new Map<string, Hook>();
  for (const declared of [...methods.filter(isCalledByEngine), ...methods.filter(isHookByName)]) {
    const implementation = implementationOf(declared, owner);
    if (!implementation || implementation.isNative || hooks.has(declared.name)) continue;
    hooks.set(declared.name, { declared, implementation });
  }
  return [...hooks.values()];
}

export function translateHook(hook: Hook, owner: JavaClass, compilation: Compilation): string {
  const { name, parameters } = hook.declared;
  const names = parameters.map((_, index) => `a${index}`);
  const written = hook.implementation.declaration.at;
  const place = written.file ? written : owner.declaration.at;
  const mark = compilation.origins.mark(place, `${owner.name.toLowerCase()}.${name}`);
  return `${mark}${name}(${names.join(", ")}) { ${hookBody(hook, names, owner, compilation)} }`;
}

function hookBody(
  { declared, implementation }: Hook,
  names: string[],
  owner: JavaClass,
  compilation: Compilation,
): string {
  const preparation = preparationCall(declared.declaration.annotations.get("Before"), owner, compilation);
  const constant = preparation ? undefined : constantCode(implementation, compilation);
  if (constant !== undefined) return `return ${constant};`;
  const parameters = ignoresArguments(implementation) ? [] : declared.parameters;
  const args = parameters.map((type, index) => argumentFor(type, names[index], owner, compilation));
  const result = returnedField(implementation) ?? directCall(implementation, args, owner, compilation);
  return guarded(`${preparation}return ${answerToEngine(declared, result, compilation)};`);
}

/** The code of the engine's value, if the method only returns a constant. */
function constantCode(method: Method, compilation: Compilation): string | undefined {
  const text = constantAnswer(method);
  if (text !== undefined) return quote(text);
  const member = returnedConstant(method);
  return member && engineConstant(classOf(method.returns), member, compilation);
}

/** Every class that can have objects has its own hooks, so the method need not be looked up on each call. */
function directCall({ key }: Method, args: string[], owner: JavaClass, compilation: Compilation): string {
  if (owner.isInline) return `this.${key}(${args.join(", ")})`;
  const name = compilation.freshName();
  compilation.hookTargets.set(name, `${owner.js}.prototype.${key}`);
  return `${name}.call(${["this", ...args].join(", ")})`;
}

/** The statement that calls a course's method of this name, unless its `@OnlyFor` words are nowhere in the code. */
export function preparationCall(name: string | undefined, owner: JavaClass, { circumstances }: Compilation): string {
  const method = declaredMethods(owner).find((each) => each.name === name);
  if (!method) return "";
  const words = method.declaration.annotations.get("OnlyFor")?.split(" ");
  const isNeeded = !words || circumstances.mentions(new RegExp(`\\b(${words.join("|")})\\b`));
  return isNeeded ? `this.${method.key}(); ` : "";
}

function argumentFor(type: Type, js: string, owner: JavaClass, compilation: Compilation): string {
  const given = classOf(type);
  const converter = given && converterFor(type, 1, owner);
  if (converter) return staticCall(converter, [js], { compilation });
  if (!given || !mayOutlastItsTurn(given, compilation)) return fromEngine(type, js, compilation);
  return `$.snapshot(${js}, [${given.methods.map((method) => quote(method.name))}])`;
}

/** A `@Fleeting` object answers only in its turn. Anywhere but as a parameter, the code may keep it for later. */
function mayOutlastItsTurn({ name, declaration }: JavaClass, { circumstances }: Compilation): boolean {
  if (!declaration.annotations.has("Fleeting")) return false;
  return circumstances.mentions(new RegExp(`(?<!import [\\w.]*)\\b${name}\\b(?!\\s+\\w+\\s*[,)])`));
}
