class Stoat extends Actor {
  private food = 12;

  act(): void {
    if (this.food-- === 0) return this.die();
    const home = this.cell;
    const rabbits = this.neighbors("rabbit");
    if (rabbits.length === 0) {
      const free = this.grid.around(home).filter((cell) => this.grid.isFree(cell));
      if (free.length) this.moveTo(this.random.pick(free));
      return;
    }
    const prey = rabbits[Math.floor(Math.random() * rabbits.length)];
    const there = prey.cell;
    this.kill(prey);
    this.moveTo(there);
    this.food = 12;
    if (this.random.int(2) === 0) this.spawn("stoat", home);
  }

  getColor(): string { return this.food < 4 ? "gray" : "#a52a2a"; }
  toString(): string { return "s"; }
}
