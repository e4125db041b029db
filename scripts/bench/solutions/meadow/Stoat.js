/** Eats a rabbit beside it, or else roams. It breeds after half of its meals, and starves after 12 steps without one. */
class Stoat extends Actor {
  #hunger = 0;

  act() {
    this.#hunger++;
    if (this.#hunger > 12) return this.die("starved");
    const left = this.cell;
    const prey = this.neighbor("rabbit");
    const next = prey ? prey.cell : this.freeCell();
    if (prey) {
      this.kill(prey, "eaten");
      this.#hunger = 0;
    }
    if (next) this.moveTo(next);
    if (prey && this.random.chance(0.5)) this.spawn("stoat", left);
  }

  getColor() {
    return this.#hunger > 8 ? "gray" : "brown";
  }

  toString() {
    return "s";
  }
}
