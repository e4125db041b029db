// The JavaScript that makes a Java class one of the engine's species, and converts the values that pass between them.
import type { JavaClass } from "../model/classes.ts";
import { type Method, methodsOf } from "../model/members.ts";
import { classOf, isString, show, type Type } from "../model/types.ts";
import { quote } from "../translate/constants.ts";
import { enumConverters, fromEngine, toEngine } from "../translate/engine.ts";
import { initialization } from "../translate/statics.ts";
import type { Unit } from "../translate/unit.ts";
import type { Course } from "./course.ts";

/** The course's enums that are also families of the engine's constants. */
const FAMILIES = ["Direction", "Attack", "FoodType", "Speed", "Action", "Neighbor"];

const FROM_ENGINE: Record<string, (js: string) => string> = {
  boolean: (js) => `!!${js}`,
  int: (js) => `${js} | 0`,
  long: (js) => `BigInt(${js} | 0)`,
  double: (js) => `Number(${js} ?? 0)`,
  char: (js) => `${js}?.charCodeAt(0) ?? 0`,
  String: (js) => `${js} ?? null`,
  Color: (js) => `$.Color.fromCss(${js})`,
  Location: () => "$here()",
  GVcritter: (js) => `$opponent(${js})`,
};

export class Bridge {
  /** Each Java method that a hook calls, as a constant, which saves looking it up in every turn. */
  #targets: string[] = [];

  /** `info` is the course's `CritterInfo`. With `keepsInfo`, critters may hold one past their turn. */
  constructor(
    readonly course: Course,
    readonly base: JavaClass,
    readonly info: JavaClass | undefined,
    readonly keepsInfo: boolean,
    readonly unit: Unit,
  ) {}

  /** The members that the engine calls. Each species has its own, so that every call in them has one target. */
  speciesMembers(name: string, species: JavaClass): string[] {
    const hooks = this.course.hooks.flatMap((hook) => {
      const declared = this.base.methods.find((method) => method.name === hook)!;
      const { method } = methodsOf(species, hook).find((each) => [each.method, ...each.overridden].includes(declared))!;
      const args = method.parameters.map((type, index) => this.#fromEngine(type, `a${index}`, true));
      const target = this.unit.freshName();
      this.#targets.push(`const ${target} = ${species.js}.prototype.${method.key};`);
      const result = this.#toEngine(
        declared.returns,
        `${target}.call(${["this", ...args].join(", ")})`,
        this.course.ifNull?.get(hook),
      );
      const at = method.declaration.at.file ? method.declaration.at : species.declaration.at;
      return `${this.unit.origins.mark(at, `${name}.${hook}`)}${hook}(${args.map((_, index) => `a${index}`)}) { ` +
        `${guarded(`${this.course.before?.get(hook) ?? ""} return ${result};`)} }`;
    });
    // The arena's course draws only colours.
    if (!this.course.hooks.includes("toString")) hooks.push(`\ntoString() { return ${quote([...name][0])}; }`);
    return [...hooks, this.#constructorOf(name, species)];
  }

  /** The code that follows the classes. */
  finish(): string {
    const enums = FAMILIES.flatMap((name) => this.base.classes.get(name) ?? []).filter(({ declaration }) =>
      !declaration.at.file
    );
    return [...enums.map(enumConverters), ...this.#targets].join("\n");
  }

  /** The world passes the arguments of the first public constructor; a check may choose another by their number. */
  #constructorOf(name: string, species: JavaClass): string {
    const all = species.methods.filter((method) => method.name === "new" && !method.isPrivate);
    const rank = ({ declaration, parameters }: Method): number =>
      Number(!declaration.modifiers.has("public")) + (`${parameters.map(show)}` === "Location" ? -2 : 0);
    const [main, ...others] = all.toSorted((a, b) => rank(a) - rank(b)), { at } = species.declaration;

    const call = ({ key, parameters }: Method): string =>
      `this.${key}(${parameters.map((type, index) => this.#fromEngine(type, `args[${index}]`)).join(", ")});`;
    const choices = others.filter(({ parameters }) => parameters.length !== main.parameters.length)
      .map((other) => `if (args.length === ${other.parameters.length}) ${call(other)} else `).join("");
    const types = main.parameters.map((type) =>
      quote(type === "long" ? "int" : type === "float" ? "double" : show(type))
    );
    const body = `${initialization(species, this.unit)}; ${choices}${call(main)} ${this.course.welcome ?? ""}`;
    return `\nstatic name = ${quote(species.name)}; static parameters = [${types.join(", ")}];` +
      `${this.unit.origins.mark(at, name)}constructor(...args) { super($.BLANK); if (args[0] === $.BLANK) return; ${
        guarded(body)
      } }`;
  }

  #fromEngine(type: Type, js: string, isHookArgument = false): string {
    const name = show(type), owner = classOf(type);
    if (owner?.outer === this.base && FAMILIES.includes(name) && !owner.declaration.at.file) {
      return fromEngine(type, js);
    }
    if (owner && owner === this.info && isHookArgument) {
      return this.keepsInfo ? `$.snapshot(${js}, [${owner.methods.map((method) => quote(method.name))}])` : js;
    }
    if (owner === this.base && name === "Critter" && isHookArgument) return js;
    if (name === "float") return `$.fround(${js} ?? 0)`;
    if (name === "byte" || name === "short") return "0";
    const isTheirs = owner && (name === "GVcritter" && !isHookArgument || owner.declaration.at.file);
    return Object.hasOwn(FROM_ENGINE, name) && !isTheirs ? FROM_ENGINE[name](js) : "null";
  }

  #toEngine(type: Type, js: string, ifNull = "null"): string {
    if (typeof type === "string") return js;
    if (isString(type)) return `${js} ?? "null"`;
    // Java draws on in the colour that it had when it is given none.
    return show(type) === "Color" ? `${js}?.css ?? "black"` : `${toEngine(type, js)} ?? ${ifNull}`;
  }
}

function guarded(code: string): string {
  return `try { ${code} } catch (error) { throw $.uncaught(error); }`;
}
