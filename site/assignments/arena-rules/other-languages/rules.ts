// The cell that a move from (x, y) leads to. The edges are joined: see grid.width and grid.height.
function destination(grid: ArenaGrid, x: number, y: number, direction: Direction): Cell {
  return grid.cell(x, y);
}

// An attacker that forfeits loses; else a defender that forfeits does. Equal attacks toss a coin,
// with grid.random.chance(0.5). Pounce beats roar, roar beats scratch, and scratch beats pounce.
function attackerWins(grid: ArenaGrid, attacker: ArenaCritter, attack: Attack, defence: Attack): boolean {
  return true;
}

// This is written for you. Everyone chooses, and then they move in random order.
function step(grid: ArenaGrid): void {
  const choices = new Map<ArenaCritter, Direction>();
  grid.each((critter) => choices.set(critter, grid.ask(critter, "getMoveDirection", COMPASS)));
  grid.inRandomOrder((critter) => {
    const here = grid.cellOf(critter);
    const there = destination(grid, grid.x(here), grid.y(here), choices.get(critter)!);
    const other = grid.at(there);
    if (other) grid.rules.meet(grid, critter, other);
    else grid.move(critter, there);
  });
}

defineWorld({ name: "my-arena", extends: Arena, step, rules: { attackerWins } });
