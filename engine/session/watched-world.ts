import { profileOf } from "../core/mod.ts";
import type { Census, Terrain, World, WorldEvent } from "../mod.ts";
import { hasTerrain, haveSameValues, type Layout } from "./kept/mod.ts";
import { areEqual, MAX_EVENTS, type Still, type Vitals } from "./still.ts";

/** A world, with what only shows to someone who has watched it from step 0: ages, its end, and the latest events. */
export class WatchedWorld {
  readonly world: World;
  readonly layout: Layout;
  readonly speciesNames: string[];
  /** The number alive of each species. */
  counts: number[] = [];
  /** The step at which it was last observed. */
  step = 0;
  /** If a step ended the world, which. */
  endedAt?: number;
  #changedAt = 0;
  #events: WorldEvent[] = [];
  #terrain?: Terrain;
  #census?: Census;
  /** The step in which each living agent came, unless that was step 0. */
  readonly #arrivals = new Map<number, number>();
  #highestId: number;

  constructor(world: World) {
    const { description, width, height, speciesNames } = world;
    this.world = world;
    this.speciesNames = speciesNames;
    this.layout = { profile: profileOf(description), width, height, speciesCount: speciesNames.length };
    this.#highestId = world.nextId - 1;
    this.#count();
  }

  /** Takes one step. `hear` gets each of its events. */
  takeStep(hear?: (event: WorldEvent) => void): void {
    const { world } = this;
    const { ended: hadEnded, onEvent: usersListener } = world;
    let expectedPopulation = world.population;
    this.#events = [];
    world.onEvent = (event) => {
      if (event.kind === "birth") expectedPopulation++;
      if (event.kind === "death") expectedPopulation--;
      this.#note(event);
      hear?.(event);
      usersListener?.(event);
    };
    try {
      world.step();
    } finally {
      world.onEvent = usersListener;
    }
    if (!hadEnded && world.ended) this.endedAt = world.steps;
    // The inputs of a replay bring and remove agents without events.
    if (world.population === expectedPopulation) this.#count();
    else this.#countWithArrivals();
  }

  /** Call it after anything but `takeStep` has changed the world. */
  observeChange(): void {
    this.#events = [];
    if (this.world.population === 0) this.endedAt = undefined;
    this.#countWithArrivals();
  }

  ageOf(id: number): number {
    if (id > this.#highestId) this.#countWithArrivals();
    return this.step - (this.#arrivals.get(id) ?? 0);
  }

  /** Everyone alive, without details. It is taken at most once a step. */
  get census(): Census {
    this.#census ??= this.world.census();
    return this.#census;
  }

  vitals(): Vitals {
    const { tallies, scores, ended, options } = this.world;
    const numbers = this.speciesNames.map((name) => {
      const isListed = Object.hasOwn(tallies, name);
      const { alive, kills, births } = isListed ? tallies[name] : { alive: 0, kills: 0, births: 0 };
      return { alive, kills, births, score: isListed ? scores[name] : 0, isListed };
    });
    return { step: this.step, ended, endedAt: this.endedAt, changedAt: this.#changedAt, options, numbers };
  }

  still(details: boolean): Still {
    if (hasTerrain(this.layout.profile)) this.#terrain = keepUnchanged(this.world.terrain(), this.#terrain);
    const census = details ? this.world.census({ details }) : this.census;
    return { ...this.vitals(), census, terrain: this.#terrain, events: this.#events };
  }

  #note(event: WorldEvent): void {
    if (this.#events.length < MAX_EVENTS) this.#events.push(event);
    if (event.kind === "death") this.#arrivals.delete(event.id);
    if (event.kind !== "birth") return;
    this.#arrivals.set(event.id, this.step + 1);
    this.#highestId = event.id;
  }

  #count(): void {
    const { world } = this;
    const counts = this.speciesNames.map((name) => world.countOf(name));
    this.step = world.steps;
    this.#census = undefined;
    if (!areEqual(counts, this.counts)) this.#changedAt = this.step;
    this.counts = counts;
    if (this.endedAt !== undefined && !world.ended) this.endedAt = undefined;
  }

  #countWithArrivals(): void {
    this.#count();
    const { ids } = this.census;
    if (ids.length === 0) this.#arrivals.clear();
    for (let i = ids.length - 1; this.step > 0 && ids[i] > this.#highestId; i--) this.#arrivals.set(ids[i], this.step);
    this.#highestId = Math.max(this.#highestId, ids.at(-1) ?? -1);
  }
}

/** The terrain, with the old arrays in place of equal ones, so that the picture and the reel can skip those. */
function keepUnchanged(terrain: Terrain, old?: Terrain): Terrain {
  if (!old) return terrain;
  const ground = haveSameValues(terrain.ground, old.ground) ? old.ground : terrain.ground;
  const layers = Object.entries(terrain.layers).map(([name, values]) => {
    return [name, haveSameValues(values, old.layers[name]) ? old.layers[name] : values] as const;
  });
  const isUnchanged = ground === old.ground && layers.every(([name, values]) => values === old.layers[name]);
  return isUnchanged ? old : { ground, layers: Object.fromEntries(layers) };
}
