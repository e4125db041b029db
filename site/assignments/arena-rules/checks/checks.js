const { NORTH, EAST, SOUTH, WEST } = Direction;
const { POUNCE, ROAR, SCRATCH, FORFEIT } = Attack;
const WIDTH = 7;
const HEIGHT = 5;
const NEVER_MET = "the two never met. Fights can be checked once the moves are right";

/** Goes and fights as it is told. */
class Puppet extends ArenaCritter {
  constructor(direction, attack) {
    super();
    this.direction = direction;
    this.attack = attack;
  }

  getMoveDirection() {
    return this.direction;
  }

  getAttack() {
    return this.attack;
  }
}

function nameOf(constant) {
  return constantName(constant).split(".")[1];
}

function expectMove(test, [x, y], direction, expected) {
  const { world } = test.scene({ width: WIDTH, height: HEIGHT, species: { puppet: Puppet } });
  const id = world.place("puppet", x, y, { args: [direction] });
  world.step();
  const after = world.agent(id);
  test.equal(
    `${nameOf(direction)} from ${x},${y} in a ${WIDTH}x${HEIGHT} arena`,
    `${after.x},${after.y}`,
    `${expected}`,
  );
}

/** In a world one cell high, a defender that goes north stays where it is. */
function attackerWins(test, attack, defence, seed = 1) {
  const { world } = test.scene({ width: 3, height: 1, seed, species: { attacker: Puppet, defender: Puppet } });
  world.place("attacker", 0, 0, { args: [EAST, attack] });
  world.place("defender", 1, 0, { args: [NORTH, defence] });
  world.step();
  if (world.population === 2) test.fail(NEVER_MET);
  return world.countOf("attacker") === 1;
}

function expectWinner(test, attack, defence, expected) {
  for (let seed = 1; seed <= 12; seed++) {
    const winner = attackerWins(test, attack, defence, seed) ? "the attacker" : "the defender";
    if (winner !== expected) test.fail(`${nameOf(attack)} against ${nameOf(defence)}: ${expected} should win`);
  }
}

check("rules", "a move goes one cell", (test) => {
  test.replaces("step");
  for (let x = 1; x < WIDTH - 1; x++) {
    for (let y = 1; y < HEIGHT - 1; y++) {
      expectMove(test, [x, y], NORTH, [x, y - 1]);
      expectMove(test, [x, y], EAST, [x + 1, y]);
      expectMove(test, [x, y], SOUTH, [x, y + 1]);
      expectMove(test, [x, y], WEST, [x - 1, y]);
    }
  }
});

check("rules", "the edges are joined", (test) => {
  test.replaces("step");
  for (let x = 0; x < WIDTH; x++) {
    expectMove(test, [x, 0], NORTH, [x, HEIGHT - 1]);
    expectMove(test, [x, HEIGHT - 1], SOUTH, [x, 0]);
  }
  for (let y = 0; y < HEIGHT; y++) {
    expectMove(test, [0, y], WEST, [WIDTH - 1, y]);
    expectMove(test, [WIDTH - 1, y], EAST, [0, y]);
  }
});

check("rules", "pounce beats roar, roar beats scratch, and scratch beats pounce", (test) => {
  test.replaces("attackerWins");
  for (const [stronger, weaker] of [[POUNCE, ROAR], [ROAR, SCRATCH], [SCRATCH, POUNCE]]) {
    expectWinner(test, stronger, weaker, "the attacker");
    expectWinner(test, weaker, stronger, "the defender");
  }
});

check("rules", "one that forfeits loses, and the attacker if both do", (test) => {
  test.replaces("attackerWins");
  for (const attack of [POUNCE, ROAR, SCRATCH]) {
    expectWinner(test, attack, FORFEIT, "the attacker");
    expectWinner(test, FORFEIT, attack, "the defender");
  }
  expectWinner(test, FORFEIT, FORFEIT, "the defender");
});

check("rules", "equal attacks toss a coin", (test) => {
  test.replaces("attackerWins");
  const pairs = 1500;
  for (const attack of [POUNCE, ROAR, SCRATCH]) {
    const { world } = test.scene({ width: 2 * pairs, height: 1, species: { attacker: Puppet, defender: Puppet } });
    for (let pair = 0; pair < pairs; pair++) {
      world.place("attacker", 2 * pair, 0, { args: [EAST, attack] });
      world.place("defender", 2 * pair + 1, 0, { args: [NORTH, attack] });
    }
    world.step();
    if (world.population > pairs) test.fail(NEVER_MET);
    test.chance(`the attacker wins when both choose ${nameOf(attack)}`, world.countOf("attacker"), pairs, 0.5);
  }
});
