import assert from "node:assert/strict";
import { Arena, ArenaCritter, Zoo } from "../../../engine/mod.ts";
import { portableLog } from "../../../engine/core/hash.ts";
import { at, EAST, NORTH, puppets, seeds } from "../scenes.js";

/** How many standard deviations the counts are from even. */
function unevenness(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const freedom = counts.length - 1;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

/** Each four bits of the first draws must be independent of the same four of the second. */
function assertUnrelated(pairs) {
  for (let shift = 0; shift < 32; shift += 4) {
    const counts = Array(256).fill(0);
    for (const [a, b] of pairs) counts[(a * 2 ** 32 >>> shift & 15) << 4 | b * 2 ** 32 >>> shift & 15]++;
    assert.ok(unevenness(counts) < 4.5, `bits from ${shift}: ${unevenness(counts)}`);
  }
}

/** For each step and id: two draws in choosing, one in looking, and the one at birth. */
function drawsOf(seed, count, steps) {
  const rows = [];
  const agents = [];
  class Drawer extends puppets.arena() {
    birth = this.random.next();
    id = agents.push(this) - 1;
    getMoveDirection() {
      rows.push(this.row = [this.random.next(), this.random.next()]);
      return NORTH;
    }
    getColor() {
      this.row?.push(this.random.next(), this.birth);
      return "red";
    }
  }
  new Arena({ seed, width: count, height: 1, species: { drawer: Drawer }, populations: { drawer: count } }).step(steps);
  return rows;
}

const rows = drawsOf(1, 256, 200);
const apart = (distance) => rows.flatMap((row, i) => i & distance ? [[rows[i - distance][0], row[0]]] : []);

Deno.test("random: neighbouring ids draw unrelated numbers", () =>
  [1, 2, 16, 128].forEach((d) => assertUnrelated(apart(d))));
Deno.test("random: neighbouring steps draw unrelated numbers", () =>
  [256, 512].forEach((d) => assertUnrelated(apart(d))));

Deno.test("random: successive draws, and draws for different purposes, are unrelated", () => {
  for (const column of [1, 2]) assertUnrelated(rows.map((row) => [row[0], row[column]]));
});

Deno.test("random: neighbouring seeds draw unrelated numbers", () => {
  const firsts = seeds(6000).map((seed) => drawsOf(seed, 2, 1));
  for (const column of [0, 3]) {
    assertUnrelated(
      firsts.slice(1).flatMap((draws, i) => draws.map((row, id) => [firsts[i][id][column], row[column]])),
    );
  }
});

Deno.test("random: no id is favoured in turn order", () => {
  // Five grazers each enter grass in every step, and say so in the order of the moves.
  let order = "";
  class Grazer extends puppets.zoo() {
    onEat() {
      order += this.info.getY();
    }
  }
  const place = seeds(5).map((y) => at("grazer", 0, y, EAST));
  new Zoo({ seed: 1, width: 4, height: 5, grass: 1, regrowth: 1, species: { grazer: Grazer }, place }).step(24_000);
  const counts = [...Map.groupBy(order.match(/.{5}/g), (each) => each).values()].map(({ length }) => length);
  assert.equal(counts.length, 120);
  assert.ok(unevenness(counts) < 4, `${unevenness(counts)}`);
});

Deno.test("random: every cell is as likely a start as any other, for each species", () => {
  const counts = { ant: Array(35).fill(0), bird: Array(35).fill(0) };
  for (const seed of seeds(1500)) {
    const world = new Arena({ seed, width: 7, height: 5, populations: { ant: 9, bird: 9 } });
    for (const { species, x, y } of world.agents()) counts[species][y * 7 + x]++;
  }
  assert.ok(unevenness(counts.ant) < 4 && unevenness(counts.bird) < 4);
});

Deno.test("random: the draws keep to their ranges, outside a world too", () => {
  const { random } = new class extends ArenaCritter {}();
  assert.deepEqual(new Set(seeds(200).map(() => random.int(3))), new Set([0, 1, 2]));
  assert.deepEqual(new Set(seeds(200).map(() => random.pick("ab"))), new Set("ab"));
  assert.equal(new Set(seeds(200).map(() => random.direction())).size, 4);
  assert.ok(seeds(200).every(() => random.chance(1) && !random.chance(0)));
  for (const wrong of [0, -1, 2.5, undefined]) assert.throws(() => random.int(wrong), /whole number/);
});

Deno.test("random: the portable logarithm agrees with Math.log", () => {
  for (const x of [2 ** -31, 1e-6, 0.1, 0.4999, 0.5, 0.7, 511 / 512, 1 - 1e-9]) {
    assert.ok(Math.abs(portableLog(x) / Math.log(x) - 1) < 1e-6, `${x}`);
  }
});
