// What the manual says of each seeded scene, as an assertion on its run.
import assert from "node:assert/strict";

const { deepEqual, equal, ok } = assert;
const total = (counts) => Object.values(counts).reduce((sum, count) => sum + count);
const cells = (track) => track.map(({ x, y }) => `${x},${y}`);

/** One fight, late enough to be seen coming. */
const fight = (winner, loser) => (run) => {
  const { fates } = run.to();
  deepEqual(fates.map(({ species, by }) => [by, species]), [[winner, loser]]);
  ok(fates[0].step >= 3);
};

/** This scene shows one side of the coin; `others` are the same scene under other seeds. */
const coinToss = (winner, loser) => (run, others) => {
  fight(winner, loser)(run);
  ok(others().some((other) => other.to().fates[0]?.by === loser));
};

const wipesOut = (winner, count, loser) => (run) => deepEqual(run.to(500).counts[500], { [winner]: count, [loser]: 0 });

export const claims = {
  "arena.md": {
    "The edges are joined": (run) => ok(/6,\d 0,\d/.test(cells(run.to().track(0)).join(" "))),
    "Critters of one species": (run) => {
      ok(cells(run.to().track(0)).some((cell, i, all) => cell === all[i - 1]));
      deepEqual(run.fates, []);
    },
    "Roar beats scratch": fight("bird", "ant"),
    "Scratch beats pounce": fight("ant", "hippo"),
    "Pounce beats roar": fight("hippo", "bird"),
    "Roar against roar": coinToss("vulture", "bird"),
  },
  "zoo.md": {
    "The lemming (e) eats": (run) => deepEqual(run.to().track(0).map(({ hunger }) => hunger), [0, 1, 0, 0, 1, 0, 1, 2]),
    "The slower wins": (run) => {
      fight("rock", "lemming")(run);
      equal(run.track(1)[run.fates[0].step].hunger, 0);
    },
    "Both are fast": coinToss("bird", "lemming"),
    "One lemming bumps": (run) => deepEqual([run.to().counts[1], run.counts.at(-1)], [{ lemming: 2 }, { lemming: 3 }]),
    "With starvation set to 5": (run) =>
      deepEqual(run.to().fates.map(({ step, cause }) => [step, cause]), [[5, "starved"]]),
  },
  "city.md": {
    "The human (white) sees": (run) => {
      deepEqual(cells(run.to().track(0)), ["4,3", "6,3", "7,3", "8,3"]);
      deepEqual(cells(run.track(1)), ["0,3", "1,3", "2,3", "3,3"]);
    },
    "A wall hides the zombie": (run) => {
      deepEqual([cells(run.to().track(0)).at(-1), cells(run.track(1)).at(-1)], ["7,3", "3,3"]);
    },
    "A zombie that sees a human": (run) => {
      deepEqual(run.to().fates.map(({ step, cause }) => [step, cause]), [[8, "bitten"]]);
      deepEqual([run.track(0)[8].x, run.track(1)[8].x], [10, 9]);
    },
  },
  "forage.md": {
    "The ant (%) finds food": (run) => {
      ok(/^-{4}z{4,7}-+$/.test(run.to().track(0).map(({ asleep }) => asleep ? "z" : "-").join("")));
    },
    "Roar beats scratch": fight("stone", "ant"),
    "A sleeper always loses": (run) => {
      fight("hippo", "vulture")(run);
      ok(run.track(0)[run.fates[0].step - 1].asleep && run.track(1)[run.fates[0].step].color === "gray");
    },
    "Two hippos meet": (run) => {
      const begun = run.to().track(0).findIndex(({ mating }) => mating);
      ok(begun >= 3);
      equal(run.counts.findIndex(({ hippo }) => hippo === 3), begun + 19);
    },
  },
  "kingdom.md": {
    "The bear hops until": (run) => {
      deepEqual(cells(run.to().track(0)).slice(2, 6), ["5,2", "6,2", "6,2", "6,1"]);
      equal(run.track(0)[0].color, "black");
    },
    "The bear hops up to": (run) => {
      fight("bear", "food")(run);
      deepEqual([run.fates[0].step, cells(run.frames[5]).at(-1)], [5, "5,2"]);
    },
    "The flytrap (T) turns": fight("flytrap", "bear"),
  },
  "our-species.md": {
    "The wolf": (run) => deepEqual(run.toEnd(6000).world.counts, { ant: 0, bird: 0, hippo: 0, vulture: 0, wolf: 2 }),
    "Fireflies and toads": (run) => {
      const inStep = (agents) =>
        Math.max(...Map.groupBy(agents, ({ glyph }) => glyph).values().map(({ length }) => length)) / agents.length;
      ok(inStep(run.to(700).frames[0]) < 0.25);
      ok(run.frames.slice(600).every((agents) => agents.length > 50 && inStep(agents) > 0.9));
    },
    "The medics end": (run) => {
      equal(run.toEnd(1500).world.counts.zombie, 0);
      ok(run.counts.some(({ zombie }) => zombie > 20));
    },
    "The zombies overrun": (run) => equal(run.toEnd(1000).world.counts.zombie, 106),
  },
  "checklist.md": {
    "Ants alone never die": (run) => deepEqual(run.to(1000).world.counts, { ant: 100 }),
    "Birds never lose to ants": wipesOut("bird", 30, "ant"),
    "Ants never lose to hippos": wipesOut("ant", 30, "hippo"),
    "Hippos beat birds while young": (run) => {
      const victims = (from, to) =>
        new Set(run.fates.filter(({ step }) => step >= from && step <= to).map(({ species }) => species));
      equal(run.toEnd(3000).world.counts.hippo, 0);
      deepEqual([victims(0, 299), victims(501, Infinity)], [new Set(["bird"]), new Set(["hippo"])]);
    },
    "Vultures never lose to hippos": wipesOut("vulture", 20, "hippo"),
    "Rocks starve at step 50": (run) => deepEqual(run.to(50).counts.slice(49), [{ rock: 40 }, { rock: 0 }]),
    "A lion never loses": (run) => {
      ok(run.to(300).fates.some(({ by }) => by === "lion"));
      ok(run.fates.every(({ species, cause }) => species === "cat" || cause === "starved"));
    },
    "A herd can never double": (run) => {
      deepEqual(run.to(2000).fates, []);
      ok(run.world.counts.ant > 55 && run.world.counts.ant < 80);
    },
    "A city without zombies": (run) => deepEqual(run.to(1000).world.counts, { human: 300 }),
    "Every outbreak finishes": (run) => {
      deepEqual(run.toEnd(3000).world.counts, { human: 0, zombie: 301 });
      ok(run.counts.every(({ zombie }, step) => !step || zombie >= run.counts[step - 1].zombie));
    },
    "Stones never lose to ants": (run) => {
      ok(run.to(500).counts.every(({ stone }) => stone === 30));
      ok(run.fates.length > 10);
    },
    "The kingdom keeps its size": (run) => {
      ok(run.to(1000).counts.every((counts) => total(counts) === 90));
      ok(run.fates.length > 10);
    },
  },
};
