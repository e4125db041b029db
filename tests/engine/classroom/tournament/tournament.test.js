import assert from "node:assert/strict";
import * as fc from "fast-check";
import { playBracket, roundName } from "../../../../engine/classroom/tournament/bracket.ts";
import { makeRoomFor, playFreeForAll } from "../../../../engine/classroom/tournament/free-for-all.ts";
import { forfeited, matchOptions, playOut, seatNames } from "../../../../engine/classroom/tournament/match.ts";
import { playRoundRobin } from "../../../../engine/classroom/tournament/round-robin.ts";
import { bracketOrder, roundRobin } from "../../../../engine/classroom/tournament/schedule.ts";
import { emptyTally, ranks } from "../../../../engine/classroom/tournament/standings.ts";
import { playSwiss } from "../../../../engine/classroom/tournament/swiss.ts";
import { stockTarget } from "../../../../engine/languages/program/mod.ts";
import { Zoo } from "../../../../engine/mod.ts";

const scored = (scores) => ({ steps: 1, turns: 1, checksum: "0", scores, kills: scores.map(() => 0) });
const ranked = (...entrants) => entrants.map((entrant, place) => ({ entrant, rank: place + 1 }));
const records = ({ tallies }) => tallies.map(({ wins, losses, draws }) => `${wins}-${losses}-${draws}`);

/** A referee who asks `judge` for each outcome, in the order that `arrange` gives, as several cores might. */
function refereeOf(judge, arrange = (fixtures) => fixtures) {
  return (fixtures, report, wanted = () => true) => {
    for (const fixture of arrange(fixtures)) if (wanted(fixture)) report(fixture, judge(fixture));
    return Promise.resolve();
  };
}

/** The higher number always wins. */
const byStrength = ({ sides }) => scored(sides);

Deno.test("a round robin has each pair on each side once for each seed", () => {
  const fixtures = roundRobin(5, [1, "two"]).map(({ seed, sides }) => `${seed} ${sides}`);
  assert.equal(new Set(fixtures).size, 5 * 4 * 2);
  assert.equal(fixtures.length, 5 * 4 * 2);
  assert.ok(fixtures.includes("two 4,0") && fixtures.includes("two 0,4"));
});

Deno.test("an advantage of the first seat cancels out", async () => {
  const league = await playRoundRobin(["a", "b", "c"], [1], refereeOf(() => scored([1, 0])));
  assert.deepEqual(records(league), ["2-2-0", "2-2-0", "2-2-0"]);
  assert.deepEqual(ranks(league.tallies), [1, 1, 1]);
});

Deno.test("points come first, then scores, then kills, and equals share a rank", () => {
  const tallies = [{ draws: 3 }, { wins: 1, score: 9 }, { wins: 1, score: 9 }, { wins: 1, score: 9, kills: 1 }, {
    wins: 1,
  }];
  assert.deepEqual(ranks(tallies.map((each) => ({ ...emptyTally(), ...each }))), [1, 3, 3, 2, 5]);
});

Deno.test("an exception costs one match, and a stop costs all", async () => {
  const judge = ({ sides }) => {
    if (`${sides}` === "3,0") return forfeited({ seat: 0, message: "Threw.", fatal: false });
    return `${sides}` === "2,1" ? forfeited({ seat: 0, message: "Looped.", fatal: true }) : scored(sides);
  };
  const league = await playRoundRobin(["a", "b", "c", "d"], [1], refereeOf(judge));
  assert.deepEqual(records(league), ["3-3-0", "4-2-0", "0-6-0", "5-1-0"]);
  assert.deepEqual(
    league.tallies.map(({ fault }) => fault),
    [null, null, "Forfeits every match. Looped.", "Forfeits 1 match. Threw."],
  );
});

Deno.test("an entrant that always loops is tried once", async () => {
  let stops = 0;
  const judge = ({ sides }) =>
    sides.includes(0) ? forfeited({ seat: sides.indexOf(0), message: `${++stops}`, fatal: true }) : scored(sides);
  await playRoundRobin([..."abcdefgh"], [1, 2, 3], refereeOf(judge));
  assert.equal(stops, 1);
});

Deno.test("the order in which matches finish changes nothing, whoever loops against whom", async () => {
  const pair = fc.tuple(fc.nat(5), fc.nat(5));
  const priorities = fc.array(fc.nat(), { minLength: 36, maxLength: 36 });
  const property = fc.asyncProperty(fc.array(pair, { maxLength: 6 }), priorities, async (loops, priority) => {
    const judge = ({ sides }) => {
      const seat = [0, 1].find((seat) =>
        loops.some(([who, rival]) => who === sides[seat] && rival === sides[1 - seat])
      );
      return seat === undefined ? scored(sides) : forfeited({ seat, message: `${sides}`, fatal: true });
    };
    const key = ({ sides: [a, b] }) => priority[6 * a + b];
    const play = (arrange) => playRoundRobin([..."abcdef"], [1], refereeOf(judge, arrange));
    assert.deepEqual(await play((fixtures) => fixtures.toSorted((a, b) => key(a) - key(b))), await play());
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

Deno.test("a free-for-all is played again without the one that failed", async () => {
  const judge = ({ sides }) =>
    sides.includes(3) ? forfeited({ seat: sides.indexOf(3), message: "Threw.", fatal: false }) : scored(sides);
  const league = await playFreeForAll([..."abcd"], [1], refereeOf(judge));
  assert.deepEqual(records(league), ["2-4-0", "4-2-0", "6-0-0", "0-6-0"]);
  assert.deepEqual(league.matches.map(({ sides }) => sides), [[0, 1, 2], [2, 1, 0]]);
});

Deno.test("identical entrants of a free-for-all finish level", async () => {
  const { tallies } = await playFreeForAll([..."aab"], [1], refereeOf(() => scored([9, 1, 4])));
  assert.deepEqual(tallies[0], tallies[1]);
});

Deno.test("a free-for-all's world grows with the field, unless its size was chosen", () => {
  const conditions = { rules: "arena", options: {}, steps: 10, count: 25 };
  const { profile } = stockTarget("arena");
  assert.deepEqual(makeRoomFor(2, conditions, profile).options, { width: 70, height: 50 });
  const { width, height } = makeRoomFor(200, conditions, profile).options;
  assert.ok(Math.abs(5000 / (width * height) - 172 / 3500) < 0.001);
  assert.deepEqual(makeRoomFor(200, { ...conditions, options: { width: 90 } }, profile).options, { width: 90 });
});

Deno.test("a bracket keeps the best apart, gives them the byes, and uses new seeds", async () => {
  assert.deepEqual(bracketOrder(8), [0, 7, 3, 4, 1, 6, 2, 5]);
  const rounds = await playBracket(ranked(10, 11, 14, 13, 12), [1], refereeOf(byStrength));
  assert.deepEqual(rounds.map((ties) => ties.map(({ sides, winner }) => `${sides} ${winner}`)), [
    ["13,12 13"],
    ["10,13 13", "11,14 14"],
    ["14,13 14"],
  ]);
  assert.deepEqual(rounds.map(([{ matches }]) => matches[0].seed), ["1-round-1", "1-round-2", "1-round-3"]);
  assert.deepEqual([0, 2, 3].map((round) => roundName(round, 4)), ["Round of 16", "Semifinal", "Final"]);
});

Deno.test("a level tie is settled by more play, then by score, then by seed, and says which", async () => {
  const final = async (judge) => {
    const [[{ winner, wins, settledBy, matches }]] = await playBracket(ranked(5, 2), [1], refereeOf(judge));
    return [winner, wins, settledBy, matches.length];
  };
  const firstSeatWins = () => scored([1, 0]);
  const twoWins = ({ sides }) => scored(sides.map((side) => side === 2 ? 1 : 0));
  assert.deepEqual(await final(twoWins), [2, [0, 2], "wins", 2]);
  const late = (fixture) => fixture.seed.endsWith("extra-2") ? twoWins(fixture) : firstSeatWins();
  assert.deepEqual(await final(late), [2, [2, 4], "extra matches", 6]);
  assert.deepEqual(await final(({ sides }) => scored([sides[0] === 2 ? 9 : 1, 0])), [2, [6, 6], "score", 12]);
  assert.deepEqual(await final(firstSeatWins), [5, [6, 6], "seed", 12]);
});

Deno.test("between equal ranks a tie that stays level goes by lot, which favours neither", async () => {
  const equals = [{ entrant: 0, rank: 1 }, { entrant: 1, rank: 1 }];
  let second = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const [[{ winner, settledBy }]] = await playBracket(equals, [seed], refereeOf(() => scored([1, 1])));
    assert.equal(settledBy, "lot");
    second += winner;
  }
  assert.ok(second > 70 && second < 130, `${second}`);
});

Deno.test("Swiss rounds give each the same number of matches, new rivals, and at most one bye", async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 12, max: 40 }),
    fc.integer({ min: 1, max: 4 }),
    async (size, rounds) => {
      const field = Array.from({ length: size }, (_, entrant) => `${entrant}`);
      const { tallies, matches, byes } = await playSwiss(field, [1], refereeOf(byStrength), rounds);
      assert.deepEqual(tallies.map(({ wins, losses, draws }) => wins + losses + draws), field.map(() => 2 * rounds));
      assert.equal(new Set(matches.map(({ sides }) => `${sides}`)).size, matches.length);
      assert.equal(new Set(byes).size, size % 2 * rounds);
      assert.equal(tallies.at(-1).losses, 0);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

Deno.test("Swiss rounds begin again without an entrant that had to be stopped", async () => {
  const judge = ({ seed, sides }) =>
    sides.includes(3) && seed.endsWith("2")
      ? forfeited({ seat: sides.indexOf(3), message: "Looped.", fatal: true })
      : scored(sides);
  const league = await playSwiss([..."abcde"], [1], refereeOf(judge), 3);
  assert.deepEqual(records(league), ["0-6-0", "2-4-0", "4-2-0", "0-6-0", "6-0-0"]);
  assert.deepEqual([league.disqualified, league.tallies[3].fault], [[3], "Forfeits every match. Looped."]);
});

Deno.test("seats sort as they are numbered", () => {
  assert.deepEqual(seatNames(120).toSorted(), seatNames(120));
});

Deno.test("a match stops once one side is left, though bystanders live on", () => {
  const names = seatNames(2);
  const conditions = { options: { populations: { ant: 30 }, grass: 1 }, count: 5 };
  const species = { side1: Zoo.species.rock, side2: Zoo.species.bird };
  const world = new Zoo({ ...matchOptions(conditions, 1, names), width: 400, height: 400, regrowth: 1, species });
  const { steps, scores } = playOut(world, names, 1000, () => {});
  assert.deepEqual([steps, scores[0], world.ended], [50, 0, false]);
});
