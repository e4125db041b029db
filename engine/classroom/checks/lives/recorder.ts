import { hashText, random } from "../../../core/mod.ts";
import { type Agent, currentGrid, type Grid } from "../../../mod.ts";
import type { Watcher } from "../watched.ts";
import { Life } from "./life.ts";
import { isLook, type Setting } from "./terms.ts";
import { Lookout, NO_VIEW, type View } from "./view.ts";
import { givenFor, wordFor } from "./words.ts";

/** A critter whose life is being recorded. */
export interface Watch {
  readonly agent: Agent;
  readonly id: number;
  readonly life: Life;
  age: number;
  view: View;
  stamp: number;
  /** The stamp as its turn began. */
  turnStamp: number;
}

const STAMP_BITS = 16;

/** Writes down what the world asks of the critters that have a role, and what they answer. */
export class Recorder implements Watcher {
  readonly lives: Life[] = [];
  readonly #setting: Setting;
  readonly #crowd: number;
  readonly #luck: number;
  readonly #watches = new Map<Agent, Watch>();
  #grid?: Grid;
  #lookout?: Lookout;
  #isExpecting = false;
  #hasRole = false;
  #births = 0;

  /** Each `luck` gives the species other draws, and leaves those of the rules as they are. */
  constructor(setting: Setting, crowd: number, luck: number) {
    this.#crowd = crowd;
    this.#setting = setting;
    this.#luck = luck;
  }

  /** Known once the first critter is born. */
  get grid(): Grid {
    return this.#grid!;
  }

  get lookout(): Lookout {
    return this.#lookout!;
  }

  /** Records the life of the critter that `place` makes. Mates and babies have no role, and are not recorded. */
  follow(place: () => number): Watch {
    this.#isExpecting = true;
    const id = place();
    const watch = this.#watches.get(this.grid.withId(id)!)!;
    this.notePosition(watch);
    return watch;
  }

  beforeBirth(): void {
    this.#hasRole = this.#isExpecting;
    this.#isExpecting = false;
    this.#skipDraws();
  }

  born(agent: Agent, args: unknown[]): void {
    this.#grid ??= currentGrid();
    this.#lookout ??= new Lookout(this.grid, this.#setting);
    if (this.#hasRole) {
      const drawn = args.slice(0, this.#setting.setup.parameters.length);
      const size = { width: this.grid.width, height: this.grid.height };
      const life = new Life(drawn, this.lives.at(-1), this.#crowd, size);
      this.lives.push(life);
      const id = this.grid.idOf(agent);
      this.#watches.set(agent, { agent, id, life, age: 0, view: NO_VIEW, stamp: 0, turnStamp: 0 });
    }
    this.#births++;
    if (this.#births === 1) return;
    for (const { life, age } of this.#watches.values()) life.aloneUntil = Math.min(life.aloneUntil, age);
  }

  beforeCall(agent: Agent, method: string): void {
    this.#skipDraws();
    const watch = this.#watches.get(agent);
    if (!watch) return;
    watch.stamp = mix(mix(watch.stamp, this.grid.cellOf(agent)), this.lookout.facingOf(agent));
    const turn = this.#setting.staging?.turn;
    if (turn ? method === turn : !isLook(method)) this.#look(watch);
  }

  answered(agent: Agent, method: string, args: unknown[], answer: unknown): void {
    const watch = this.#watches.get(agent);
    if (!watch) return;
    const given = givenFor(args);
    watch.stamp = mix(watch.stamp, given === "" ? method.length : hashText(`${given}`, method.length));
    this.#add(watch, method, given, answer, wordFor(method, answer), watch.stamp);
  }

  /** Adds what a step brought about. Its stamp is from before the step, which may be what went wrong. */
  noteEffect(watch: Watch, effect: string, word: string): void {
    this.#add(watch, effect, "", undefined, word, watch.turnStamp);
  }

  notePosition({ agent, life }: Watch): void {
    const cell = this.grid.cellOf(agent);
    life.positions.push({ x: this.grid.x(cell), y: this.grid.y(cell), facing: this.lookout.facingOf(agent) });
  }

  #add(watch: Watch, method: string, given: string | number, answer: unknown, word: string, hash: number): void {
    const { life, view, age } = watch;
    const stamp = hash >>> (32 - STAMP_BITS);
    life.add({ method, step: age, given, answer, word, senses: view.senses, index: life.calls.length, view, stamp });
  }

  #look(watch: Watch): void {
    watch.view = this.lookout.viewOf(watch.agent);
    watch.stamp = watch.view.things.reduce(mix, watch.stamp);
    watch.stamp = watch.view.numbers.reduce(mix, watch.stamp);
    for (const sensed of Object.values(watch.view.senses)) watch.stamp = mix(watch.stamp, Number(sensed));
    watch.turnStamp = watch.stamp;
  }

  #skipDraws(): void {
    for (let skipped = 0; skipped < this.#luck; skipped++) random.next();
  }
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ (value + 1), 0x9e3779b1);
  return product ^ (product >>> 15);
}
