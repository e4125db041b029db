// The files of a results site.
import assert from "node:assert/strict";
import { stop } from "esbuild";
import Papa from "papaparse";
import { inOrderOfInterest } from "../../components/results/site/selection.ts";
import { paceOf } from "../../components/results/presenter/pace.ts";
import { openRecording, outcomeOf } from "../../engine/session/mod.ts";
import { forager, holdAndPublish } from "./support.js";

const { sites: [plain, detailed, withCode, aliased, small] } = await holdAndPublish(
  {
    "Ada Lovelace": forager(),
    "Grace Hopper": forager({ attack: "POUNCE", eats: false }),
    "=Alan</script>": forager({ attack: "SCRATCH", move: "Direction.EAST" }),
    "Thrower": forager({ move: 'this.turns > 3 ? (() => { throw new Error("PRIVATE_FAULT"); })() : Direction.EAST' }),
    "Broken": "class {",
  },
  { bracket: 4 },
  {},
  { withDetails: true, megabytes: 0 },
  { withCode: true },
  { aliases: { " ada  LOVELACE": "Countess", "Grace Hopper": "Countess" }, megabytes: 0 },
  { megabytes: 0.02 },
);
await stop();

const textOf = (site) => [...site.values()].join("\n");
const summaryOf = (site) => JSON.parse(/id="summary">(.*?)<\/script>/.exec(site.get("index.html"))[1]);
const dataOf = (site, name) => JSON.parse(/\] = (.*);\n$/.exec(site.get(`site-files/${name}.js`))[1]);
const recordingsOf = (site) => [...site.keys()].flatMap((path) => /match-(\d+)/.exec(path)?.[1] ?? []).map(Number);
const bracketGames = (site) => summaryOf(site).bracket.flat().flatMap(({ games }) => games);
const leagueGames = (site) => summaryOf(site).names.flatMap((_, entrant) => dataOf(site, entrant).games);

Deno.test("results site: by default it holds no code, file name, platform id or fault's detail", () => {
  assert.doesNotMatch(textOf(plain), /PRIVATE_|GRADED_|getMove|77700\d/);
  const faults = Object.fromEntries(summaryOf(plain).standings.map(({ name, fault }) => [name, fault]));
  assert.deepEqual(faults, {
    "Ada Lovelace": null,
    "Grace Hopper": null,
    "=Alan</script>": null,
    "Thrower": "Forfeits some matches.",
    "Broken": "Could not enter.",
  });
  assert.match(plain.get("site-files/standings.csv"), /^'=Alan<\/script>,/m);
});

Deno.test("results site: details and code come only when asked for, and the code is only the entry's", () => {
  assert.match(detailed.get("index.html"), /Ada Lovelace \(777000\)/);
  assert.match(detailed.get("index.html"), /PRIVATE_FAULT/);
  assert.doesNotMatch(textOf(detailed), /GRADED_|this\.turns\+\+/);
  assert.match(dataOf(withCode, 0).code.program.code, /getMove/);
  assert.doesNotMatch(textOf(withCode), /PRIVATE_COMMENT|PRIVATE_FILE|GRADED_|Homework|77700\d/);
});

Deno.test("results site: aliases stand for every name, also in the CSV files", () => {
  assert.doesNotMatch(textOf(aliased), /Lovelace|Hopper|Alan|Thrower|Broken|husky/i);
  const names = summaryOf(aliased).standings.map(({ name }) => name.replace(/^Entry \d$/, "Entry")).sort();
  assert.deepEqual(names, ["Countess", "Countess (2)", "Entry", "Entry", "Entry"]);
});

Deno.test("results site: every game and every recording's last frame agree with matches.csv", () => {
  const rows = Papa.parse(plain.get("site-files/matches.csv"), { header: true, skipEmptyLines: true }).data;
  const games = [...leagueGames(plain), ...bracketGames(plain)];
  assert.equal(new Set(games.map(({ number }) => number)).size * 2, rows.length);
  for (const { number, winner, scores, forfeit } of games) {
    const sides = rows.filter(({ match }) => Number(match) === number);
    assert.equal(winner ?? -1, sides.findIndex(({ result }) => result === "win"));
    if (forfeit) continue;
    const playback = openRecording(dataOf(plain, `match-${number}`));
    const frame = playback.frameAt(playback.length);
    const shown = frame.contest.sides.map((side) => frame.standings.find(({ name }) => name === side).score);
    assert.deepEqual([shown, scores], Array(2).fill(sides.map(({ score }) => Number(score))));
    assert.deepEqual(outcomeOf(frame).winners, winner === undefined ? ["side1", "side2"] : [`side${winner + 1}`]);
  }
});

Deno.test("results site: the bracket's matches are always kept, and the league's as far as they fit", () => {
  const bracket = bracketGames(detailed).map(({ number }) => number);
  assert.deepEqual([recordingsOf(detailed), recordingsOf(withCode)], [bracket, bracket]);
  const kept = recordingsOf(small).filter((number) => !bracket.includes(number));
  const bytes = kept.reduce((sum, number) => sum + small.get(`site-files/match-${number}.js`).length, 0);
  assert.ok(kept.length > 0 && bytes <= 20_000 && recordingsOf(small).length < recordingsOf(plain).length);
  const marked = leagueGames(small).filter(({ isRecorded }) => isRecorded).map(({ number }) => number);
  assert.deepEqual(new Set(marked), new Set(kept));
});

Deno.test("results site: everyone has a match among the first that are kept, and none comes twice", () => {
  const ranks = Array.from({ length: 12 }, (_, entrant) => entrant + 1);
  const matches = [...ranks.keys()].flatMap((one) =>
    [...ranks.keys()].filter((other) => other !== one)
      .map((other) => ({ sides: [one, other], outcome: { scores: [-one, -other], kills: [0, 0] } }))
  );
  const order = [...inOrderOfInterest(matches, ranks)];
  assert.deepEqual([order.length, new Set(order).size], [132, 132]);
  assert.equal(new Set(order.slice(0, 12).flatMap(({ sides }) => sides)).size, 12);
});

Deno.test("presenter: quiet stretches play faster, and it slows down ahead of a change", () => {
  const pace = paceOf(Array.from({ length: 401 }, (_, step) => [step, 5, step < 200 ? 5 : 4]), 20);
  assert.deepEqual([0, 100, 197, 200, 203, 300, 400].map((step) => pace[step]), [20, 300, 20, 20, 20, 300, 20]);
  assert.ok(pace[190] > 20 && pace[190] < pace[180]);
});
