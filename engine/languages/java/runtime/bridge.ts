// What the emitted code needs where Java meets the engine.
import { senseX, senseY } from "../../../core/senses.ts";
import { turn } from "../../../core/turn.ts";
import { doom } from "../../../worlds/zoo/doom.ts";
import { unsupported } from "./exceptions.ts";

/** Tells a species' JavaScript constructor that Java's `new` is calling, and will run the Java constructor itself. */
export const BLANK = Symbol("blank");

/** The cell of the critter whose turn it is. */
export function currentRow(): number {
  return senseY(turn.run, turn.id);
}

export function currentColumn(): number {
  return senseX(turn.run, turn.id);
}

/** An object of the class that has only these members. It stands for an opponent, of whom no more may be known. */
export function standIn(prototype: object, members: Record<string, unknown>): object {
  const refuse = (): never => unsupported("using more of an opponent than getSpecies() and getColor()");
  return new Proxy(Object.create(prototype), {
    get: (target, name: string) =>
      Object.hasOwn(members, name) ? members[name] : name === "constructor" ? target[name] : refuse(),
    set: refuse,
  });
}

/** The answers that these methods give now, to be asked for later. */
export function snapshot(source: Record<string, () => unknown>, names: string[]): object {
  return Object.fromEntries(names.map((name) => {
    const answer = source[name]();
    return [name, () => answer];
  }));
}

export function failToMove(): never {
  unsupported("changing a critter's own location");
}

type Info = Record<string, (() => number | void) | undefined> & { isDoomed?: boolean };

/** Calls one of `CritterInfo`'s methods that the zoo's own `info` lacks. */
export function askInfo(info: Info, name: string): number | void {
  if (info[name]) return info[name]();
  const { run, method, slot } = turn;
  if (!run) return 0;
  if (name === "getWidth") return run.width;
  if (name === "getHeight") return run.height;
  // A critter is drawn once the step is over.
  if (name === "getNumSteps") return /^(toString|getColor)$/.test(method) ? run.step : Math.max(run.step - 1, 0);
  if (Reflect.get(run.agents[slot], "info") !== info) unsupported("suicide() for another critter");
  info.isDoomed = true;
  stayDoomed(info);
}

/** No meal saves a critter that has called `suicide()`. */
export function stayDoomed({ isDoomed }: Info): void {
  if (isDoomed) doom();
}
