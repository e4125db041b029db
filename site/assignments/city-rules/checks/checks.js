const SIDE = 31;
const MIDDLE = 15;
/** By the directions of `COMPASS`. */
const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const NAMES = ["north", "east", "south", "west"];

/** Stands still, and notes what it sees. */
class Lookout extends Human {
  act() {
    this.seen = ["human", "zombie"].filter((side) => this.sees(side)).join(" and ") || "nobody";
    return 0;
  }
}

class Statue extends Zombie {
  act() {
    return 0;
  }
}

function openField(test, options) {
  const species = { lookout: Lookout, statue: Statue };
  return test.scene({ width: SIDE, height: SIDE, buildings: 0, humanTurn: 0, species, ...options }).world;
}

function cellAt(way, distance) {
  return STEPS[way].map((step) => MIDDLE + step * distance);
}

/** `things` maps a distance straight ahead, or behind if below 0, to "lookout", "statue" or "wall". */
function expectSight(test, situation, things, expected, options) {
  for (const way of STEPS.keys()) {
    const world = openField(test, options);
    const lookout = world.instance(world.place("lookout", MIDDLE, MIDDLE, { facing: COMPASS[way] }));
    for (const [distance, thing] of Object.entries(things)) {
      if (thing === "wall") world.setGround(...cellAt(way, distance), "wall");
      else world.place(thing, ...cellAt(way, distance));
    }
    world.step();
    test.equal(`facing ${NAMES[way]}, with ${situation}, it sees`, lookout.seen, expected);
  }
}

check("rules", "a person sees straight ahead, as far as the option sight", (test) => {
  test.replaces("sees");
  for (const distance of [1, 2, 5, 10]) {
    expectSight(test, `a zombie ${distance} ahead`, { [distance]: "statue" }, "zombie");
    expectSight(test, `a human ${distance} ahead`, { [distance]: "lookout" }, "human");
  }
  expectSight(test, "a zombie 11 ahead", { 11: "statue" }, "nobody");
  expectSight(test, "a zombie behind it", { [-3]: "statue" }, "nobody");
  expectSight(test, "a zombie on its own cell", { 0: "statue" }, "nobody");
  expectSight(test, "a sight of 3 and a zombie 4 ahead", { 4: "statue" }, "nobody", { sight: 3 });
  expectSight(test, "a sight of 20 and nobody before the edge", {}, "nobody", { sight: 20 });
});

check("rules", "a wall ends the view, and people do not", (test) => {
  test.replaces("sees");
  expectSight(test, "a zombie before a wall", { 3: "statue", 4: "wall" }, "zombie");
  expectSight(test, "a zombie behind a wall", { 3: "wall", 4: "statue" }, "nobody");
  expectSight(test, "a zombie behind a human", { 3: "lookout", 6: "statue" }, "human and zombie");
});

check("rules", "a human that sees a zombie turns about and runs 2 cells", (test) => {
  test.replaces("human");
  for (const way of STEPS.keys()) {
    for (const [thing, label, distance] of [["statue", "a zombie", -2], ["lookout", "a human", 1]]) {
      const world = openField(test);
      const id = world.place("human", MIDDLE, MIDDLE, { facing: COMPASS[way] });
      world.place(thing, ...cellAt(way, 5));
      world.step();
      const { x, y } = world.agent(id);
      const situation = `from ${MIDDLE},${MIDDLE}, with ${label} to its ${NAMES[way]}, its cell`;
      test.equal(situation, `${x},${y}`, `${cellAt(way, distance)}`);
    }
  }
});

/** The species, a step later, of a human at each of these offsets from a zombie. */
function afterBite(test, ...offsets) {
  const world = openField(test);
  const ids = offsets.map(([dx, dy]) => world.place("lookout", MIDDLE + dx, MIDDLE + dy));
  const zombie = world.place("statue", MIDDLE, MIDDLE);
  world.step();
  if (world.agent(zombie)?.species !== "statue") test.fail("a zombie was bitten");
  return ids.map((id) => world.agent(id)?.species.replace("lookout", "human"));
}

check("rules", "a zombie bites on its own cell and the four beside it", (test) => {
  test.replaces("bite");
  for (let dx = -2; dx <= 2; dx++) {
    for (let dy = -2; dy <= 2; dy++) {
      const expected = Math.abs(dx) + Math.abs(dy) <= 1 ? "zombie" : "human";
      test.equal(`a human ${dx} east and ${dy} south of a zombie`, afterBite(test, [dx, dy])[0], expected);
    }
  }
  test.equal("two humans on a cell beside a zombie", afterBite(test, [1, 0], [1, 0]), ["zombie", "zombie"]);
});

check("rules", "a new zombie bites only from the next step on", (test) => {
  test.replaces("bite");
  for (const [dx, dy] of STEPS) {
    const [near, far] = [1, 2].map((distance) => [dx * distance, dy * distance]);
    test.equal("a row of two humans beside a zombie", afterBite(test, near, far), ["zombie", "human"]);
    test.equal("a row of two humans, the far one first", afterBite(test, far, near), ["human", "zombie"]);
  }
});

check("rules", "has a new species, option, layer or trait of your own", (test) => {
  const { world } = test.scene({ width: 40, height: 30, populations: undefined });
  const { species, options, layers, traits } = world.description;
  const names = [...Object.keys(species), ...Object.keys(options), ...Object.keys(layers), ...traits];
  const stock = ["human", "medic", "zombie", "buildings", "sight", "humanTurn", "zombieTurn"];
  if (names.every((name) => stock.includes(name))) test.fail("the world has only what the stock city has");
  world.step(50);
});
