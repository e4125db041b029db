// The cell that a move from (x, y) leads to. The edges are joined: see grid.width and grid.height.
function destination(grid, x, y, direction) {
  return grid.cell(x, y);
}

// An attacker that forfeits loses; else a defender that forfeits does. Equal attacks toss a coin,
// with grid.random.chance(0.5). Pounce beats roar, roar beats scratch, and scratch beats pounce.
function attackerWins(grid, attacker, attack, defence) {
  return true;
}

// This is written for you. Everyone chooses, and then they move in random order.
function step(grid) {
  const choices = new Map();
  grid.each((critter) => choices.set(critter, grid.ask(critter, "getMoveDirection", COMPASS)));
  grid.inRandomOrder((critter) => {
    const here = grid.cellOf(critter);
    const there = destination(grid, grid.x(here), grid.y(here), choices.get(critter));
    const other = grid.at(there);
    if (other) grid.rules.meet(grid, critter, other);
    else grid.move(critter, there);
  });
}

defineWorld({ name: "my-arena", extends: Arena, step, rules: { attackerWins } });
