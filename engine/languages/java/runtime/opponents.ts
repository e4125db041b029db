// The arena's course hands a fighter the other critter itself, where the engine tells only its name and its colour.
import { Color } from "./color.ts";
import { unsupported } from "./exceptions.ts";

export type JavaClass = (abstract new () => object) & { javaName: string };
type StandInClass = new (name: string, kind: unknown, color: string) => object;

/** What one load knows of the species that its critters meet. */
export class Opponents {
  /** The `Species` constant of each, by its name. */
  readonly kinds = new Map<string, unknown>();
  readonly #own: Record<string, JavaClass>;
  readonly #standIns = new Map<string, StandInClass>();

  /** `own` are the program's species, by name. */
  constructor(own: Record<string, JavaClass>) {
    this.#own = own;
  }

  noteOwn(critter: object, kind: unknown): void {
    const { javaName } = critter.constructor as JavaClass;
    this.kinds.set(javaName.slice(javaName.lastIndexOf(".") + 1).toLowerCase(), kind);
  }

  /** An object of the opponent's class, if that is the program's own, or else of `Base`. */
  standIn(name: string, color: string, Base: JavaClass): object {
    const StandIn = this.#standIns.get(name) ?? this.#learn(name, Base);
    return new StandIn(name, this.kinds.get(name), color);
  }

  #learn(name: string, Base: JavaClass): StandInClass {
    const StandIn = standInClass(Object.hasOwn(this.#own, name) ? this.#own[name] : Base);
    this.#standIns.set(name, StandIn);
    return StandIn;
  }
}

function refuse(): never {
  unsupported("using more of an opponent than getSpecies() and getColor()");
}

/** Its objects pass for `Real`'s. Whatever they lack is looked up in a proxy, which refuses. */
function standInClass(Real: JavaClass): StandInClass {
  function Barrier(): void {}
  Barrier.prototype = new Proxy(Object.create(Real.prototype), { get: refuse, set: refuse });

  return class extends (Barrier as unknown as new () => object) {
    static javaName = Real.javaName;
    readonly #name: string;
    readonly #kind: unknown;
    readonly #color: string;

    constructor(name: string, kind: unknown, color: string) {
      super();
      this.#name = name;
      this.#kind = kind;
      this.#color = color;
    }

    // These two have the names that the compiler gives to Java's.
    getSpecies$(): unknown {
      return this.#kind;
    }

    getColor$(): Color | null {
      return Color.fromCss(this.#color);
    }

    equals(): boolean {
      return false;
    }

    hashCode(): number {
      return 0;
    }

    toText(): string {
      return this.#name;
    }
  };
}
