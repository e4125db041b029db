import { Agent } from "../../core/agent.ts";
import { Direction } from "../../core/constants.ts";
import { locate, senseNeighbor, senseTrait, senseX, senseY } from "../../core/senses.ts";
import { turn } from "../../core/turn.ts";
import { Attack } from "../attack.ts";

export const WIDTH = 60, HEIGHT = 50;

/** Forage's columns in `Population.traits`. */
export const enum Trait {
  /** The step at whose end it wakes up, or 0 while it is awake. */
  WakeStep,
  /** The step at whose end its baby is born, or 0 while it is not mating. */
  DueStep,
  /** Its partner's id + 1, or 0 if it has never mated. */
  Partner,
}

/** The base class of forage's species. Every method may be left out. Outside a world, a critter is alone at (0, 0). */
export class ForageCritter extends Agent {
  #run = turn.run;
  #id = turn.id;

  /** Where to go in this turn, or `CENTER` to stay. */
  getMove(): Direction {
    return Direction.CENTER;
  }

  /** Whether to eat the food on its cell. Eating scores a point, and puts it to sleep for up to 40 steps. */
  eat(): boolean {
    return false;
  }

  /** How to fight a critter of another species, given its glyph. */
  fight(_glyph: string): Attack {
    return Attack.FORFEIT;
  }

  /** Called when it has won a fight. */
  win(): void {}

  /** Called as it dies in a fight. */
  lose(): void {}

  /** Called when it falls asleep after a meal. */
  sleep(): void {}

  /** Called when it wakes up. */
  wakeup(): void {}

  /** Called when it begins to mate. */
  mate(): void {}

  /** Called when its baby is born, or its partner has died. */
  mateEnd(): void {}

  /** Called on the living when the world is reset. */
  reset(): void {}

  /** Its column, from 0 in the west. */
  getX(): number {
    return senseX(this.#run, this.#id);
  }

  /** Its row, from 0 in the north. */
  getY(): number {
    return senseY(this.#run, this.#id);
  }

  /** The world's width. */
  getWidth(): number {
    return this.#run?.width ?? WIDTH;
  }

  /** The world's height. */
  getHeight(): number {
    return this.#run?.height ?? HEIGHT;
  }

  /** The glyph of the critter on the next cell, else `.` for food, else a space. */
  getNeighbor(direction: Direction): string {
    return senseNeighbor(this.#run, this.#id, direction, ".");
  }

  /** Whether it is still in the world. */
  isAlive(): boolean {
    return !this.#run || locate(this.#run, this.#id) >= 0;
  }

  /** Whether it is not sleeping off a meal. */
  isAwake(): boolean {
    return !senseTrait(this.#run, this.#id, Trait.WakeStep);
  }
}
