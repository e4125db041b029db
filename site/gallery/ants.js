import { actInRandomOrder, Actor, defineWorld } from "critter-world/engine";

const STRONGEST = 200;
/** Where the heaps of food lie, as shares of the width and the height. */
const HEAPS = [[0.25, 0.3], [0.82, 0.25], [0.62, 0.8]];

const nestOf = (grid) => grid.cell(Math.floor(grid.width / 2), Math.floor(grid.height / 2));
const distance = (grid, a, b) => (grid.x(a) - grid.x(b)) ** 2 + (grid.y(a) - grid.y(b)) ** 2;

class Ant extends Actor {
  static sprite = "ant";
  isCarrying = false;

  act() {
    const { grid, cell } = this;
    const nest = nestOf(grid);
    const isHome = distance(grid, cell, nest) <= 2;
    if (this.isCarrying && isHome) grid.award("ant", 1);
    if (isHome) this.isCarrying = false;
    if (!this.isCarrying && grid.get("food", cell) > 0) {
      grid.set("food", cell, grid.get("food", cell) - 1);
      this.isCarrying = true;
    }
    if (this.isCarrying) grid.set("scent", cell, Math.min(STRONGEST, grid.get("scent", cell) + 60));
    const next = this.isCarrying ? this.homewards(nest) : this.alongTheScent(nest);
    this.moveTo(next ?? this.freeCell() ?? cell);
  }

  homewards(nest) {
    const { grid, cell } = this;
    return this.anyOf(grid.around(cell).filter((next) => distance(grid, next, nest) < distance(grid, cell, nest)));
  }

  /** Away from the nest, on the strongest scent; with none, it wanders. */
  alongTheScent(nest) {
    const { grid, cell } = this;
    const outwards = grid.around(cell).filter((next) => distance(grid, next, nest) > distance(grid, cell, nest));
    const strongest = Math.max(1, ...outwards.map((next) => grid.get("scent", next)));
    return this.anyOf(outwards.filter((next) => grid.get("scent", next) === strongest));
  }

  anyOf(cells) {
    return cells.length > 0 ? this.random.pick(cells) : undefined;
  }

  getColor() {
    return this.isCarrying ? "darkorange" : "saddlebrown";
  }

  toString() {
    return "a";
  }
}

export const Ants = defineWorld({
  name: "ants",
  speed: 20,
  edges: "walls",
  shared: true,
  species: { ant: Ant },
  populations: { ant: 70 },
  options: { fading: { default: 2, min: 0, max: 20 } },
  layers: { scent: { max: STRONGEST, color: "mediumpurple" }, food: { max: 12, color: "limegreen" } },
  setup(grid) {
    for (const [across, down] of HEAPS) {
      const middle = grid.cell(Math.floor(across * grid.width), Math.floor(down * grid.height));
      for (const cell of [middle, ...grid.around(middle, 2)]) grid.set("food", cell, 12);
    }
    grid.each((ant) => grid.move(ant, nestOf(grid)));
  },
  step(grid) {
    actInRandomOrder(grid);
    const { fading } = grid.options;
    grid.eachCell((cell) => grid.set("scent", cell, Math.max(0, grid.get("scent", cell) - fading)));
  },
});
