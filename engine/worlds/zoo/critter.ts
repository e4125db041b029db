import { Agent } from "../../core/agent.ts";
import type { Direction } from "../../core/constants.ts";
import { senseNeighbor, senseTrait, senseX, senseY } from "../../core/senses.ts";
import { turn } from "../../core/turn.ts";
import { type FoodType, type Speed, Trait } from "./constants.ts";

/** What a critter knows about itself and its surroundings. Outside a world, it is alone on bare ground at (0, 0). */
export class ZooInfo {
  #run = turn.run;
  #id = turn.id;

  /** Its column, from 0 in the west. */
  getX(): number {
    return senseX(this.#run, this.#id);
  }

  /** Its row, from 0 in the north. */
  getY(): number {
    return senseY(this.#run, this.#id);
  }

  /** The glyph of the critter on the next cell, else `"` for grass, else a space. */
  getNeighbor(direction: Direction): string {
    return senseNeighbor(this.#run, this.#id, direction, '"');
  }

  /** Steps since its last meal. */
  getHungerLevel(): number {
    return senseTrait(this.#run, this.#id, Trait.Hunger);
  }

  /** Whether it has had its one baby. */
  hasMated(): boolean {
    return senseTrait(this.#run, this.#id, Trait.Mated) > 0;
  }
}

/** The base class of the zoo's species. */
export abstract class ZooCritter extends Agent {
  /** What it knows about itself and its surroundings. */
  readonly info: ZooInfo = new ZooInfo();

  /** Where to go in this step, or `CENTER` to stay. */
  abstract getMove(): Direction;

  /** What it eats. Asked when it enters a cell with grass or wins a fight. */
  abstract getFoodType(): FoodType;

  /** Its speed. Asked once a step, after `getMove`. */
  abstract getSpeed(): Speed;

  /** Called when it has had a baby with `other`. */
  onMate(_other: this): void {}

  /** Called when it has eaten. */
  onEat(): void {}

  /** Called when it has won a fight. */
  onWin(): void {}

  /** Called as it dies, in a fight or of hunger. */
  onDeath(): void {}
}
