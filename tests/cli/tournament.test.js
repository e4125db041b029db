import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { starterOf, stockTarget } from "../../engine/languages/mod.ts";
import { worlds } from "../../engine/mod.ts";
import { byName, fighter, testWith, write } from "./support.js";

const QUICK = "--steps 60 --size 16";
const entries = [
  fighter({ attack: "ROAR" }),
  fighter({ attack: "POUNCE", fight: "if (opponent.getSpecies() < 'n' || Math.random() < 0.5) return Attack.SCRATCH" }),
  fighter({ attack: "SCRATCH", top: "let fights = 0;", fight: "if (fights++ % 3) return Attack.ROAR" }),
  fighter({ attack: "FORFEIT" }),
];
const named = (folder, names) => Object.fromEntries([...names].map((name, i) => [`${folder}/${name}.js`, entries[i]]));

testWith("the strongest wins, and a submission that cannot play has a row", {
  "class/pounce.js": fighter({ attack: "POUNCE" }),
  "class/roar.js": fighter({ attack: "ROAR" }),
  "class/meek.js": fighter({ attack: "FORFEIT" }),
  "class/essay.pdf": "",
}, async ({ json }) => {
  const { standings, bracket, champion } = await json(`tournament class ${QUICK} --seed 1..3 --bracket 2`);
  assert.deepEqual(
    standings.map(({ submission, rank, wins, losses, draws, fault }) => [submission, rank, wins, losses, draws, fault]),
    [
      ["pounce", 1, 12, 0, 0, null],
      ["roar", 2, 6, 6, 0, null],
      ["meek", 3, 0, 12, 0, null],
      ["essay", 4, 0, 0, 0, "It has no .js, .ts or .java file and no lab link, only essay.pdf."],
    ],
  );
  assert.deepEqual(bracket, [{ round: "Final", submissions: ["pounce", "roar"], wins: [6, 0], winner: "pounce" }]);
  assert.equal(champion, "pounce");
});

for (const mode of ["--bystanders ant:5", "--free-for-all"]) {
  const files = { ...named("one", "abcd"), ...named("two", "zyxw") };
  testWith(`names, order and cores change nothing with ${mode}`, files, async ({ json }) => {
    const one = byName((await json(`tournament one ${QUICK} --seed 1..2 --jobs 1 ${mode}`)).standings);
    const two = byName((await json(`tournament two ${QUICK} --seed 1..2 --jobs 3 ${mode}`)).standings);
    assert.deepEqual([two.z, two.y, two.x, two.w], [one.a, one.b, one.c, one.d]);
    assert.deepEqual([one.d.rank, one.d.losses], [4, 12]);
  });
}

const renamed = { ...named("class", "abc"), "class/twin.js": entries[0].replace("Champ", "Aardvark") };
testWith("the name of a class gains nothing", renamed, async ({ json }) => {
  const { a, twin } = byName((await json(`tournament class ${QUICK} --seed 1..3`)).standings);
  assert.deepEqual(twin, { ...a, species: "aardvark" });
});

testWith("a submission enters its own species, or the one that a flag chooses", {
  "class/homework.js": fighter({ name: "Ant" }) + fighter({ name: "Fox" }),
  "class/stock name.js": fighter({ name: "Wolf" }),
  "class/two.js": fighter({ name: "Fox" }) + fighter({ name: "Owl" }),
}, async ({ cli, json }) => {
  const play = async (flags) => byName((await json(`tournament class --steps 1${flags}`)).standings);
  const speciesOf = (rows) => [rows.homework.species, rows["stock name"].species, rows.two.species];
  const plain = await play("");
  assert.deepEqual(speciesOf(plain), ["fox", "wolf", null]);
  assert.match(plain.two.fault, /several species: fox, owl.*--species "two=fox"/);
  assert.deepEqual(speciesOf(await play(" --species Owl")), ["fox", "wolf", "owl"]);
  assert.deepEqual(speciesOf(await play(" --species fox --species homework=ant")), ["ant", "wolf", "fox"]);
  assert.match((await cli("tournament class --size 5")).stderr, /2 sides of 25 do not fit/);
  assert.equal((await cli("tournament class --species nobody=fox")).code, 2);
});

testWith("every world holds a tournament", {}, async ({ folder, json }) => {
  for (const rules of Object.keys(worlds)) {
    const { name, text } = starterOf(stockTarget(rules));
    write(folder, { [`${rules}/a/${name}`]: text, [`${rules}/b/${name}`]: text });
    const { a, b } = byName((await json(`tournament ${rules} --rules ${rules} --steps 40`)).standings);
    assert.deepEqual([a.fault, a.wins + a.losses + a.draws, a.score > 0], [null, 2, true], rules);
    assert.deepEqual(a, b);
  }
});

testWith(
  "the same command goes on where it was, and plays only what changed",
  named("class", "abcd"),
  async ({ folder, cli }) => {
    const play = async (flags = "") => {
      const { stdout, stderr } = await cli(`tournament class ${QUICK} --format json --out class/results${flags}`);
      return { stdout, played: Number(/Played (\d+)/.exec(stderr)[1]) };
    };
    const first = await play();
    const log = join(folder, "class/results/.played-1.log");
    assert.equal(first.played, 12);
    assert.deepEqual(await play(), { ...first, played: 0 });
    // As an interruption leaves it: five lines and a half.
    truncateSync(log, readFileSync(log, "utf8").split("\n").slice(0, 5).join("\n").length + 40);
    assert.deepEqual(await play(), { ...first, played: 7 });
    assert.equal((await play()).played, 0);
    write(folder, { "class/d.js": fighter({ attack: "POUNCE" }) });
    assert.equal((await play()).played, 6);
    assert.equal((await play(" --seed 1..2")).played, 12);
    assert.equal((await play(" --count 9")).played, 12);
  },
);

const awkward = {
  ...named("class", ["=1+1", "<b>", "Zoë"]),
  "class/gone.js": fighter({ name: "Withdrawn" }),
  "web/index.html": "mine",
};
testWith("--out keeps names as text, and nothing of a withdrawn submission", awkward, async ({ folder, cli, json }) => {
  const read = (...path) => readFileSync(join(folder, ...path), "utf8");
  const site = () => readdirSync(join(folder, "out/site-files")).map((file) => read("out/site-files", file)).join();
  const results = await json(`tournament class ${QUICK} --out out`);
  assert.deepEqual(JSON.parse(read("out/standings.json")), results);
  for (const file of ["standings.csv", "matches.csv"]) assert.match(read("out", file), /^\ufeff.*[\n,]'=1\+1,/s);
  assert.ok(!read("out/index.html").includes("<b>"));
  assert.match(site() + read("out/index.html"), /withdrawn/i);
  rmSync(join(folder, "class/gone.js"));
  await json(`tournament class ${QUICK} --out out`);
  assert.doesNotMatch(site() + read("out/index.html"), /withdrawn/i);
  assert.equal((await cli("tournament class --out web")).code, 1);
  assert.equal(read("web/index.html"), "mine");
});

const crowd = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`class/${n}.js`, fighter({ top: `// ${n}` })]));
testWith("a class of 200 gets its whole standings, and a clean exit", crowd, async ({ json }) => {
  const { standings } = await json("tournament class --steps 1 --count 1 --size 4 --site-size 0 --out results");
  assert.deepEqual(standings.map(({ wins, losses, draws }) => wins + losses + draws), Array(200).fill(398));
});

const secretive = {
  "class/ada.js": fighter({ top: "// my comment\nconst homework = 1;" }) + fighter({ name: "Ant", color: "sienna" }),
  "class/bob.js": fighter({ fight: "throw new Error('my secret')" }),
  "class/Zoë.js": fighter({ attack: "POUNCE" }),
};
const publicText = (folder) =>
  ["index.html", ...readdirSync(join(folder, "out/site-files")).map((name) => `site-files/${name}`)]
    .filter((path) => !/(results|lab|min)\.js$|licenses/.test(path))
    .map((path) => readFileSync(join(folder, "out", path), "utf8")).join();

testWith("the site holds code and faults only when it is asked to", secretive, async ({ folder, json }) => {
  await json(`tournament class ${QUICK} --out out --with-code --with-details`);
  assert.match(publicText(folder), /extends ArenaCritter/);
  assert.match(publicText(folder), /my secret/);
  assert.doesNotMatch(publicText(folder), /my comment|sienna/);
  await json(`tournament class ${QUICK} --out out`);
  assert.doesNotMatch(publicText(folder), /extends ArenaCritter|my secret/);
  assert.ok(!readdirSync(join(folder, "out/site-files")).includes("lab.js"));
});

testWith("aliases are read however a spreadsheet saved them", secretive, async ({ folder, cli }) => {
  const variants = [
    "ada,Comet\nZoë,Owl",
    "\uFEFFName;Alias\r\n ADA ;Comet\r\n\r\nzoe\u0308;Owl\r\n",
    '"ada"\t"Comet"\rZoë\tOwl\r',
  ];
  const pages = new Set();
  for (const text of variants) {
    write(folder, { "aliases.csv": text });
    assert.equal((await cli(`tournament class ${QUICK} --aliases aliases.csv --out out`)).code, 0);
    pages.add(publicText(folder));
  }
  assert.equal(pages.size, 1);
  assert.match([...pages][0], /Comet/);
  assert.doesNotMatch([...pages][0], /["\n,](ada|bob|Zo)/);
  write(folder, { "aliases.csv": "nobody,Comet" });
  assert.match((await cli("tournament class --aliases aliases.csv --out out")).stderr, /none of the submissions/);
});

testWith("an edited file is never replaced, and the submissions are no place for results", secretive, async (
  { folder, cli },
) => {
  await cli(`tournament class ${QUICK} --out out`);
  write(folder, { "out/standings.csv": "my notes", "out/site-files/99.js": "mine" });
  const { code, stderr } = await cli(`tournament class ${QUICK} --count 9 --out out`);
  assert.deepEqual([code, readFileSync(join(folder, "out/standings.csv"), "utf8")], [1, "my notes"]);
  assert.match(stderr, /standings.csv has been edited/);
  rmSync(join(folder, "out/standings.csv"));
  assert.equal((await cli(`tournament class ${QUICK} --count 9 --out out`)).code, 0);
  assert.equal(readFileSync(join(folder, "out/site-files/99.js"), "utf8"), "mine");
  assert.equal((await cli("tournament class --out class")).code, 2);
});

testWith("an assignment gives the settings, the entry and the bystanders, and a flag overrides them", {
  "class/a.js": fighter({ name: "Crab" }) + fighter({ name: "Fox" }),
  "class/b.js": fighter({ name: "Fox" }) + fighter({ name: "Hero", attack: "POUNCE" }),
  "class/c.js": fighter({ name: "Husky" }) + fighter({ name: "Owl" }),
  "class/d.js": fighter({ attack: "FORFEIT" }),
  "cup/assignment.yaml":
    "species: crab\nentry: hero\nsteps: 30\nsize: 16\nswiss: 2\nbystanders: moth:4\npopulations: ant:999",
  "cup/solution/Crab.js": fighter({ name: "Crab" }),
  "cup/support/Moth.js": fighter({ name: "Moth" }),
}, async ({ cli, json }) => {
  const { a, b, c } = byName((await json("tournament class --assignment cup")).standings);
  assert.deepEqual([a.species, b.species, c.species], ["fox", "hero", "husky"]);
  assert.equal(a.wins + a.draws + a.losses, 4);
  const all = byName((await json("tournament class --assignment cup --free-for-all --count 5")).standings);
  assert.equal(all.a.wins + all.a.draws + all.a.losses, 6);
  assert.equal((await cli("tournament class --swiss 2 --free-for-all")).code, 2);
});

const VARIATION = `defineWorld({ name: "pond", extends: Arena, rules: { attackerWins: () => true } });`;
testWith("a user's world holds a tournament, unless its species are Actors", {
  ...named("class", "ab"),
  "pond.js": VARIATION,
  "meadow.js": 'class Hare extends Actor { act() {} }\ndefineWorld({ name: "meadow", species: { hare: Hare } });',
}, async ({ cli, json }) => {
  const { standings } = await json(`tournament class --rules pond.js ${QUICK} --bracket 2 --out out`);
  assert.deepEqual(standings.map(({ fault }) => fault), [null, null]);
  assert.notDeepEqual(standings, (await json(`tournament class ${QUICK}`)).standings);
  assert.match((await cli("tournament class --rules meadow.js")).stderr, /an Actor could simply kill its rivals/);
});
