// What the emitted code needs where Java meets the engine.
import type { RuntimeEngine } from "../../program/mod.ts";
import { unsupported } from "./exceptions.ts";

let engine: RuntimeEngine;
// deno-lint-ignore no-explicit-any
const grid = (): any => engine.currentGrid();
export function useEngine(given: RuntimeEngine): void {
  engine = given;
}

/** Tells a species' JavaScript constructor that Java's `new` is calling, and will run the Java constructor itself. */
export const BLANK = Symbol("blank");

/** The cell of the critter whose turn it is. */
export function currentRow(): number {
  return grid().y(grid().cellOf(grid().current));
}

export function currentColumn(): number {
  return grid().x(grid().cellOf(grid().current));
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
  if (!grid()) return 0;
  if (name === "getWidth") return grid().width;
  if (name === "getHeight") return grid().height;
  const { method, step } = engine.runningCode()!;
  if (name === "getNumSteps") return /^(toString|getColor)$/.test(method) ? step : Math.max(step - 1, 0);
  engine.giveUp();
}

export function stayDoomed(): void {}
