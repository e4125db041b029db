import assert from "node:assert/strict";
import { COMPASS, worlds } from "../../../engine/mod.ts";
import { seeds } from "../scenes.js";

for (const [name, World] of Object.entries(worlds)) {
  Deno.test(`${name}: the census and the terrain hold what snapshots and \`ground\` tell`, () => {
    const world = new World({ seed: 2, width: 41, height: 37 });
    world.step(30);
    const { ids, cells, species, inks, colors, glyphs, facings, postures } = world.census({ details: true });
    const drawn = Array.from(ids, (id, i) => [
      [id, cells[i], world.speciesNames[species[i]], colors[inks[i]], glyphs[i]],
      [facings && COMPASS[facings[i]], ["awake", "asleep", "mating"][postures[i]]],
    ]);
    const expected = world.agents().map(({ id, x, y, species, color, glyph, facing, asleep, mating }) => [
      [id, y * 41 + x, species, color, glyph],
      [facing, mating ? "mating" : asleep ? "asleep" : "awake"],
    ]);
    assert.deepEqual(drawn, expected);
    const filled = seeds(41 * 37).map((cell) => Number(world.ground(cell % 41, Math.floor(cell / 41)) !== "open"));
    assert.deepEqual([...world.terrain().ground], filled);
  });
}

Deno.test("the terrain tells a barricade from a building", () => {
  const world = new worlds.city({ map: ["#.."], populations: {} });
  world.setGround(2, 0, "wall");
  assert.deepEqual([...world.terrain().ground], [1, 0, 2]);
});
