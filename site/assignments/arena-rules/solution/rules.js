// The cell that a move from (x, y) leads to. The edges are joined: see grid.width and grid.height.
function destination(grid, x, y, direction) {
  const { width, height } = grid;
  if (direction === Direction.NORTH) return grid.cell(x, (y + height - 1) % height);
  if (direction === Direction.SOUTH) return grid.cell(x, (y + 1) % height);
  if (direction === Direction.EAST) return grid.cell((x + 1) % width, y);
  return grid.cell((x + width - 1) % width, y);
}

// An attacker that forfeits loses; else a defender that forfeits does. Equal attacks toss a coin,
// with grid.random.chance(0.5). Pounce beats roar, roar beats scratch, and scratch beats pounce.
function attackerWins(grid, attacker, attack, defence) {
  if (attack === Attack.FORFEIT) return false;
  if (defence === Attack.FORFEIT) return true;
  if (attack === defence) return grid.random.chance(0.5);
  if (attack === Attack.POUNCE) return defence === Attack.ROAR;
  if (attack === Attack.ROAR) return defence === Attack.SCRATCH;
  return defence === Attack.POUNCE;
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
