import { Agent, defineWorld } from "critter-world/engine";

/** Bill Gosper's gun, which fires a glider every 30 steps. */
const GUN = [
  "........................O...........",
  "......................O.O...........",
  "............OO......OO............OO",
  "...........O...O....OO............OO",
  "OO........O.....O...OO..............",
  "OO........O...O.OO....O.O...........",
  "..........O.....O.......O...........",
  "...........O...O....................",
  "............OO......................",
];

class Live extends Agent {
  getColor() {
    return "slateblue";
  }

  toString() {
    return " ";
  }
}

export const Life = defineWorld({
  name: "life",
  edges: "walls",
  species: { live: Live },
  populations: {},
  setup(grid) {
    // Populations of your own take the gun's place.
    if (grid.count() > 0 || grid.width < 40 || grid.height < 13) return;
    GUN.forEach((row, y) => {
      [...row].forEach((mark, x) => {
        if (mark === "O") grid.spawn("live", grid.cell(x + 2, y + 2));
      });
    });
  },
  step(grid) {
    // Every cell is judged before any is changed.
    const dying = [];
    const born = [];
    grid.eachCell((cell) => {
      const count = grid.countAround(cell, "live");
      const here = grid.at(cell);
      if (here && (count < 2 || count > 3)) dying.push(here);
      if (!here && count === 3) born.push(cell);
    });
    for (const agent of dying) grid.kill(agent, "loneliness or crowding");
    for (const cell of born) grid.spawn("live", cell);
  },
});
