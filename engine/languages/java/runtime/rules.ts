// What Java's `World`, and its classes for the stock worlds, are at run time.

type Rule = (...args: unknown[]) => unknown;
type Rules = Record<string, Rule | undefined>;

/** The parts of a definition that stand beside its `rules`. */
const HOOKS = ["setup", "step", "ended", "born"];

/** Gathers what a Java constructor says about its world. Its methods are those of `World` in project/engine.ts. */
export class WorldBuilder {
  readonly #settings: Record<string, unknown> = {};
  readonly #options: Record<string, object> = {};
  readonly #layers: Record<string, object> = {};
  readonly #traits: string[] = [];
  readonly #renamed = new Map<unknown, string>();
  #populations: Record<string, number> | undefined;

  /** `parent` is the world that it is a variation of. */
  constructor(readonly parent?: object) {}

  size(width: number, height: number): void {
    Object.assign(this.#settings, { width, height });
  }

  speed(speed: number): void {
    this.#settings.speed = speed;
  }

  edges(edges: string): void {
    this.#settings.edges = edges;
  }

  neighbors(count: number): void {
    this.#settings.neighbors = count;
  }

  shared(isShared: boolean): void {
    this.#settings.shared = isShared;
  }

  facing(hasFacing: boolean): void {
    this.#settings.facing = hasFacing;
  }

  ground(kind: string): void {
    this.#settings.ground = kind;
  }

  /** Gives a class another name than its own. */
  species(name: string, Class: unknown): void {
    this.#renamed.set(Class, name);
  }

  population(species: string, count: number): void {
    this.#populations = { ...this.#populations, [species]: count };
  }

  option(name: string, usual: number, min?: number, max?: number): void {
    this.#options[name] = max === undefined ? { default: usual } : { default: usual, min, max };
  }

  layer(name: string, max: number, color: string): void {
    this.#layers[name] = { max, color };
  }

  trait(name: string): void {
    this.#traits.push(name);
  }

  /** What to give `defineWorld`. `overridden` names the rules that the Java class has written. */
  toDefinition(name: string, species: object, overridden: string[]): object {
    const bind = (names: string[]): Rules =>
      Object.fromEntries(names.map((rule) => [rule, (this as unknown as Rules)[rule]!.bind(this)]));
    const named = Object.entries(species).map(([own, Class]) => [this.#renamed.get(Class) ?? own, Class]);
    return {
      name,
      species: Object.fromEntries(named),
      ...this.#settings,
      ...this.parent && { extends: this.parent },
      ...this.#populations && { populations: this.#populations },
      options: this.#options,
      layers: this.#layers,
      traits: this.#traits,
      ...bind(overridden.filter((rule) => HOOKS.includes(rule))),
      rules: bind(overridden.filter((rule) => !HOOKS.includes(rule))),
    };
  }
}

/** A class to extend that has a world's rules as methods, so that `super.step(grid)` calls the original. */
export function rulesOf(parent: { rules: Rules } | undefined, step?: Rule): typeof WorldBuilder {
  class Inherited extends WorldBuilder {
    constructor() {
      super(parent);
    }
  }
  const doNothing = (): boolean => false;
  const rules = { setup: doNothing, ended: doNothing, born: doNothing, step, ...parent?.rules };
  for (const [name, rule] of Object.entries(rules)) Object.defineProperty(Inherited.prototype, name, { value: rule });
  return Inherited;
}
