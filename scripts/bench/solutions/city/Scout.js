/** Runs from a zombie for 3 steps, and turns right at a wall. */
class Scout extends Human {
  #fright = 0;

  act() {
    if (this.sees("zombie")) {
      this.turnAround();
      this.#fright = 3;
    }
    if (this.blocked) this.face(turned(this.facing, 1));
    if (this.#fright === 0) return 1;
    this.#fright--;
    return 2;
  }

  getColor() {
    return this.#fright > 0 ? "yellow" : "white";
  }
}
