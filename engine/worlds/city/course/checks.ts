import type { Direction } from "../../../core/constants.ts";
import { HUMAN_TURN, ZOMBIE_TURN } from "../person.ts";
import { Human } from "../species/human.ts";
import { Zombie } from "../species/zombie.ts";
import { spell } from "../../../classroom/checks/expect.ts";
import type { AddCheck, Check, Test } from "../../../classroom/checks/test.ts";
import { type Assignment, COMPASS, countOf, isAlways } from "../../../classroom/checks/stock/common.ts";

/** Small enough that people often walk into its walls, and into sight of each other. */
const FIELD = { width: 30, height: 30, buildings: 0 };
const SIGHT = 10;

export const city: Assignment = {
  methods: { "act()": "0" },
  checks(check: AddCheck): void {
    check("human", "is white", isAlways("white", FIELD));
    check("human", "turns about and runs 2 cells when it sees a zombie", reacts("zombie", 2, 2));
    check("human", "otherwise walks 1 cell", walks);
    check("human", `otherwise faces a random direction, with a chance of ${HUMAN_TURN}`, turns(HUMAN_TURN));

    check("zombie", "is red", isAlways("red", FIELD));
    check("zombie", "keeps its direction and walks 1 cell when it sees a human", reacts("human", 0, 1));
    check("zombie", "otherwise walks 1 cell too", walks);
    check("zombie", `otherwise faces a random direction, with a chance of ${ZOMBIE_TURN}`, turns(ZOMBIE_TURN));
  },
};

function statue(Base: typeof Human): typeof Human {
  return class extends Base {
    override act(): number {
      return 0;
    }
  };
}

const STATUES = { human: statue(Human), zombie: statue(Zombie) };

/** Lines people up, each facing a statue of the other side, which is 3 to 10 cells away. */
function reacts(other: keyof typeof STATUES, quarterTurns: number, pace: number): Check {
  return (test) => {
    COMPASS.forEach((facing, way) => {
      const scene = test.scene({ ...FIELD, seed: way, species: { statue: STATUES[other] } });
      const people = Array.from({ length: FIELD.width }, (_, lane) => {
        const distance = SIGHT - lane % (SIGHT - 2), ahead = 15 + distance * (way % 3 ? 1 : -1);
        const at = (along: number) => way % 2 ? { x: along, y: lane } : { x: lane, y: along };
        scene.world.place("statue", at(ahead).x, at(ahead).y);
        return { distance, person: scene.add({ ...at(15), facing }) };
      });
      scene.step();
      // One that picks its own direction at birth may be looking elsewhere.
      const looking = people.filter(({ person }) => person.history[0].facing === facing);
      if (!looking.length) test.fail(`it must start out as the world has placed it, facing ${spell(facing)}`);
      for (const { distance, person: { history: [, turn] } } of looking) {
        const situation = `facing ${spell(facing)} with a ${other} ${distance} cells ahead`;
        test.equal(`${situation}, its direction`, turn.facing, COMPASS[way + quarterTurns & 3]);
        test.equal(`${situation}, its cells to move`, turn.act, pace);
      }
    });
  };
}

/** Against a wall, 0 cells come to the same as 1. */
function walks(test: Test): void {
  const scene = test.scene(FIELD), people = Array.from({ length: 20 }, () => scene.add());
  for (let step = 1; step <= 40; step++) {
    scene.step();
    for (const person of people) {
      const { act, facing } = person.history[step];
      if (act === 0 && facesEdge(person.now!, facing)) continue;
      test.equal(`cells to move in step ${step}`, act, 1);
    }
  }
}

function facesEdge({ x, y }: { x: number; y: number }, facing: unknown): boolean {
  return [y === 0, x === FIELD.width - 1, y === FIELD.height - 1, x === 0][COMPASS.indexOf(facing as Direction)];
}

/** One draw in four gives the direction that it already faces, which cannot be seen. */
function turns(chance: number): Check {
  return (test) => {
    const changes: number[] = [], chosen: unknown[] = [];
    for (const { history } of test.watch({ ...FIELD, count: 80, steps: Math.round(10 / chance) })) {
      history.map(({ facing }) => COMPASS.indexOf(facing as Direction)).reduce((before, way) => {
        changes.push(way - before & 3);
        if (way !== before) chosen.push(COMPASS[way]);
        return way;
      });
    }
    test.chance("its direction changes in a step", chosen.length, changes.length, chance * 3 / 4);
    ["right", "about", "left"].forEach((side, index) =>
      test.chance(`it turns ${side}`, countOf(changes, index + 1), chosen.length, 1 / 3)
    );
    for (const direction of COMPASS) {
      test.chance(`it turns to ${spell(direction)}`, countOf(chosen, direction), chosen.length, 1 / 4);
    }
  };
}
