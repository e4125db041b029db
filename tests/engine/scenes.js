// Small helpers for placed scenes.
import { Attack, Direction, FoodType, Speed } from "../../engine/mod.ts";
import { ArenaCritter, ForageCritter, KingdomCritter, ZooCritter } from "../../engine/mod.ts";

export const { NORTH, EAST, SOUTH, WEST, CENTER } = Direction;
export const COMPASS = [NORTH, EAST, SOUTH, WEST];
export const DELTAS = new Map([[NORTH, [0, -1]], [EAST, [1, 0]], [SOUTH, [0, 1]], [WEST, [-1, 0]]]);

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const repeat = (count, value) => Array(count).fill(value);

/** A placement, with constructor arguments. */
export const at = (species, x, y, ...args) => ({ species, x, y, ...args.length && { args } });
export const facing = (species, x, y, direction, ...args) => ({ ...at(species, x, y, ...args), facing: direction });

export const agent = (world, id) => world.agents().find((each) => each.id === id);
export const cellOf = (world, id) => {
  const found = agent(world, id);
  return found && [found.x, found.y];
};

/** An agent's next moves as letters, with "." for staying. */
export function walk(world, steps, id = 0) {
  let letters = "";
  for (let [x, y] = cellOf(world, id); steps--; [x, y] = cellOf(world, id)) {
    world.step();
    const [toX, toY] = cellOf(world, id);
    const dx = (toX - x + world.width + 1) % world.width - 1;
    const dy = (toY - y + world.height + 1) % world.height - 1;
    letters += dx ? "W.E"[dx + 1] : "N.S"[dy + 1];
  }
  return letters;
}

/** What `read` gives before the first step and after each. */
export function trace(world, steps, read) {
  return seeds(steps + 1).map((step) => (world.seek(step), read(world)));
}

/** The share of seeds for which `test` holds. */
export const share = (count, test) => seeds(count).filter(test).length / count;

/** A script is one answer, or a list whose last one repeats. */
function script(answers) {
  const list = [answers].flat();
  return () => list.length > 1 ? list.shift() : list[0];
}

/** Species that do what their constructor's arguments say. Each call makes a new one. */
export const puppets = {
  arena: () =>
    class extends ArenaCritter {
      constructor(moves, attack = Attack.ROAR) {
        super();
        this.next = script(moves);
        this.attack = attack;
      }
      getMoveDirection() {
        return this.next();
      }
      getAttack() {
        return this.attack;
      }
    },
  zoo: (speed = Speed.FAST, food = FoodType.GRASS) =>
    class extends ZooCritter {
      constructor(moves = CENTER) {
        super();
        this.next = script(moves);
      }
      getMove() {
        return this.next();
      }
      getSpeed() {
        return speed;
      }
      getFoodType() {
        return food;
      }
    },
  forage: (attack = Attack.ROAR, eats = false) =>
    class extends ForageCritter {
      constructor(moves = CENTER) {
        super();
        this.next = script(moves);
      }
      getMove() {
        return this.next();
      }
      fight() {
        return attack;
      }
      eat() {
        return eats;
      }
    },
  kingdom: (usual) =>
    class extends KingdomCritter {
      constructor(actions = usual) {
        super();
        this.next = script(actions);
      }
      getMove() {
        return this.next();
      }
    },
};

/** A subclass that writes "name.hook" to `log` for each of these hooks. */
export function logging(Base, name, log, ...hooks) {
  const Logging = class extends Base {};
  for (const hook of hooks) {
    Logging.prototype[hook] = function (...args) {
      log.push(`${name}.${hook}`);
      return Base.prototype[hook].apply(this, args);
    };
  }
  return Logging;
}
