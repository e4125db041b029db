import { Agent } from "../../core/agent.ts";
import { type Direction, FIRST_DIRECTION } from "../../core/constants.ts";
import { choice, oneOf } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import { settings } from "../../core/options.ts";
import { turn } from "../../core/turn.ts";
import { EACH_CELL, lookAhead, Mark } from "./sight.ts";

export const HUMAN_TURN = 0.1, ZOMBIE_TURN = 0.2;
const ARROWS = [..."▲▶▼◀"];
const HUMANS = EACH_CELL * Mark.Human, ZOMBIES = EACH_CELL * Mark.Zombie;

/** The city's columns in `Population.traits`. */
export const enum Trait {
  Way,
  /** Its `Mark`. */
  Side,
}

/** What the person who is acting sees in the way that it faced at the start. At other times `way` is -1. */
export const eyes = { way: -1, seen: 0 };

/** What humans and zombies share. Outside a world, a person stands alone in an open field, facing north. */
export abstract class Person extends Agent {
  #way = turn.run?.traits[Trait.Way][turn.slot] ?? 0;

  /** Looks, turns, and returns the number of cells to move forward: 0, 1 or 2. */
  abstract act(): number;

  /** The direction that it faces. */
  get facing(): Direction {
    return FIRST_DIRECTION + this.#way as Direction;
  }

  /** Whether there is a wall directly ahead. */
  get blocked(): boolean {
    const { run, slot } = turn;
    return !!run && (run.ground[run.cells[slot] + run.offsets[this.#way]] & Bit.Wall) > 0;
  }

  /** The city's `humanTurn` option. */
  protected get humanTurn(): number {
    return turn.run ? settings(turn.run).humanTurn : HUMAN_TURN;
  }

  /** The city's `zombieTurn` option. */
  protected get zombieTurn(): number {
    return turn.run ? settings(turn.run).zombieTurn : ZOMBIE_TURN;
  }

  /** Whether anyone of that side was in its line of sight when the last step ended. */
  sees(side: "human" | "zombie"): boolean {
    return (viewFrom(this.#way) & maskOf(side)) !== 0;
  }

  /** Turns to face north, east, south or west. */
  face(direction: Direction): void {
    this.#way = choice(direction, FIRST_DIRECTION, 4, "a direction");
  }

  /** Turns to face the opposite way. */
  turnAround(): void {
    this.#way ^= 2;
  }

  override toString(): string {
    return ARROWS[this.#way];
  }
}

function viewFrom(way: number): number {
  return way === eyes.way ? eyes.seen : lookFrom(way);
}

function maskOf(side: string): number {
  return side === "human" ? HUMANS : side === "zombie" ? ZOMBIES : refuseSide(side);
}

function lookFrom(way: number): number {
  const { run, slot } = turn;
  return run ? lookAhead(run.ground, run.cells[slot], run.offsets[way], settings(run).sight) : 0;
}

function refuseSide(side: unknown): number {
  return oneOf("side", side, ["human", "zombie"]);
}
