import assert from "node:assert/strict";
import { writeLabLink } from "../../engine/classroom/lab/mod.ts";
import { Actor, Arena, ArenaCritter, Attack, defineWorld, worlds, Zoo } from "../../engine/mod.ts";
import { encodeReplay } from "../../engine/text/mod.ts";
import { fighter, testWith, write } from "./support.js";
import { zip } from "../engine/classroom/grading/support.js";

class Champ extends ArenaCritter {
  getMoveDirection() {
    return this.random.direction();
  }
  getAttack() {
    return Attack.ROAR;
  }
}

function stepped(world, steps) {
  world.step(steps);
  return world;
}

function resultOf(world) {
  return { seed: world.seed, steps: world.steps, counts: world.counts, checksum: world.checksum() };
}

testWith("run gives the engine's result in every world", {}, async ({ json }) => {
  for (const [rules, World] of Object.entries(worlds)) {
    const expected = [3, 4, "final"].map((seed) => resultOf(stepped(new World({ seed }), 30)));
    assert.deepEqual(await json(`run --rules ${rules} --seed 3..4,final --steps 30`), expected);
  }
});

testWith("run sweeps options and starting counts", {}, async ({ json }) => {
  const runs = await json(
    "run --rules zoo --seed 1 --steps 40 --populations ant:25 --vary regrowth=0.2%,0.01 --vary lion=1..2",
  );
  const expected = [0.002, 0.01].flatMap((regrowth) =>
    [1, 2].map((lion) => ({
      regrowth,
      lion,
      ...resultOf(stepped(new Zoo({ seed: 1, regrowth, populations: { ant: 25, lion } }), 40)),
    }))
  );
  assert.deepEqual(runs, expected);
});

testWith("run reports every Nth step, as CSV and as mean and spread", {}, async ({ cli }) => {
  const line = "run --rules zoo --seed 1,2 --populations cat:40 --steps 55 --every 50";
  const [a, b] = [1, 2].map((seed) => stepped(new Zoo({ seed, populations: { cat: 40 } }), 50));
  const halfway = [a.counts.cat, b.counts.cat];
  const [mean, spread] = [halfway[0] + halfway[1], halfway[0] - halfway[1]];
  const rows = [a, b].map((world, i) => {
    const { seed, counts, checksum } = resultOf(stepped(world, 5));
    return `${seed},0,40,\n${seed},50,${halfway[i]},\n${seed},55,${counts.cat},${checksum}\n`;
  });
  assert.equal((await cli(`${line} --format CSV`)).stdout, `seed,step,cat,checksum\n${rows.join("")}`);
  const cell = `${(mean / 2).toFixed(1)} ± ${(Math.abs(spread) / Math.SQRT2).toFixed(1)}`;
  assert.match((await cli(line)).stdout, RegExp(`0 +40.0 ± 0.0\n +50 +${cell}\n`));
});

testWith("a long experiment is the same on one core and on several", {}, async ({ json }) => {
  const line = "run --rules kingdom --size 8 --seed 1..30 --vary populations=bear:3,giant:4 --every 200";
  assert.deepEqual(await json(`${line} --jobs 3`), await json(`${line} --jobs 1`));
});

testWith(
  "a map can come from a file",
  { "map.txt": '\ufeff..""\r\n."..\r\n', "empty.txt": "" },
  async ({ cli, json }) => {
    const expected = resultOf(stepped(new Zoo({ seed: 1, map: ['..""', '."..'] }), 3));
    assert.deepEqual(await json("run --rules zoo --seed 1 --steps 3 --map map.txt"), [expected]);
    assert.match((await cli("run --map empty.txt")).stderr, /empty.txt: it is empty/);
  },
);

testWith("run can stop at the end of the world", {}, async ({ json }) => {
  const [{ steps }] = await json("run --rules zoo --populations rock:3 --until-end");
  assert.equal(steps, 50);
});

const forms = {
  "Champ.js": fighter(),
  "saved.ts": "\ufeff" + fighter().replaceAll("\n", "\r\n"),
  "project/src/Champ.ts": fighter(),
  "project.zip": await zip({ "a/b/Champ.js": fighter() }),
};
testWith(
  "a user's species runs as in the bare engine, from a file, a folder or an archive",
  forms,
  async ({ json }) => {
    const expected = [1, 2, 3].map((seed) => resultOf(stepped(new Arena({ seed, species: { champ: Champ } }), 50)));
    for (const path of ["Champ.js", "saved.ts", "project", "project.zip"]) {
      assert.deepEqual(await json(`run ${path} --seed 1..3 --steps 50`), expected, path);
    }
  },
);

const stateful = fighter({
  top: "let n = Math.random();",
  move: "if ((n += Math.random()) % 3 < 1) return Direction.EAST",
});
testWith("no run inherits the state of another", { "Champ.js": stateful }, async ({ json }) => {
  const [, , third] = await json("run Champ.js --seed 1..3 --steps 20 --jobs 1");
  assert.deepEqual([third], await json("run Champ.js --seed 3 --steps 20"));
});

const printer = fighter({ top: "let n = 0;", move: "console.log('move', n++, '\\x1b[2J')" });
testWith("all that the code prints goes to standard error, harmlessly", { "Champ.js": printer }, async ({ cli }) => {
  const { stdout, stderr } = await cli("run Champ.js --populations champ:3 --steps 500 --format json");
  assert.equal(JSON.parse(stdout)[0].steps, 500);
  assert.equal(stderr, Array.from({ length: 1500 }, (_, n) => `move ${n} \ufffd[2J\n`).join(""));
});

testWith("run replays a record, a share link and a lab's link", {}, async ({ folder, cli, json }) => {
  const world = stepped(new Zoo({ seed: 5 }), 10);
  world.add("lion", 4);
  const record = stepped(world, 10).record();
  const own = stepped(new Arena({ seed: 2, species: { champ: Champ } }), 30);
  write(folder, { "record.json": JSON.stringify(record), "wrong.json": JSON.stringify({ ...record, checksum: "0" }) });
  const link = `https://example.org/embed.html?replay=${encodeReplay(record)}`;
  for (const line of ["run --replay record.json", "run record.json", `run --replay ${link}`, `run ${link}`]) {
    assert.deepEqual(await json(line), [resultOf(world)]);
  }
  const files = [{ name: "Champ.js", text: fighter() }];
  const lab = await writeLabLink({
    rules: "arena",
    files,
    checks: [],
    support: [],
    attributes: {},
    record: own.record(),
  });
  assert.deepEqual(await json(`run --replay https://example.org/lab.html#lab=${lab}`), [resultOf(own)]);
  const { code, stderr } = await cli("run wrong.json");
  assert.equal(code, 1);
  assert.match(stderr, /misses its checksum/);
  assert.equal((await cli("run record.json --seed 3")).code, 2);
});

const POND = `class Duck extends Actor {
  act() { const free = this.freeCell(); if (free && this.random.chance(this.grid.options.eggRate)) this.spawn("duck", free); }
}
const Pond = defineWorld({ name: "pond", species: { duck: Duck }, options: { eggRate: { default: 0.01 } } });`;
const Pond = new Function("Actor", "defineWorld", `${POND} return Pond;`)(Actor, defineWorld);
const ownWorld = {
  "pond.js": POND,
  "pike/Pike.js":
    'class Pike extends Actor { act() { const duck = this.neighbor("duck"); if (duck) this.kill(duck); } }',
  "dry.js": POND.replace("options:", "step() {\n throw new Error('dry'); }, options:"),
};
testWith("run takes a user's world, with its options as flags and sweeps", ownWorld, async ({ folder, cli, json }) => {
  const world = (eggRate) => stepped(new Pond({ seed: 1, eggRate }), 20);
  for (const line of ["run --rules pond.js", "run pond.js", "run --egg-rate=5% --rules ./pond.js"]) {
    assert.deepEqual(await json(`${line} --seed 1 --steps 20`), [resultOf(world(line.includes("egg") ? 0.05 : 0.01))]);
  }
  const swept = [0.1, 0.2].map((rate) => ({ "egg-rate": rate, ...resultOf(world(rate)) }));
  assert.deepEqual(await json("run --rules pond.js --seed 1 --steps 20 --vary eggRate=0.1,0.2"), swept);
  const [{ counts }] = await json("run pike --rules pond.js --steps 1");
  assert.equal(counts.pike, 25);
  write(folder, { "record.json": JSON.stringify(world(0.1).record()) });
  assert.deepEqual(await json("run record.json --rules pond.js"), [resultOf(world(0.1))]);
  const refusals = {
    "run record.json": /world "pond"; give its code with --rules/,
    "run --rules pond.js --eg-rate 0.1": /Did you mean --egg-rate/,
    "run --rules pond.js --egg-rate 7": /egg-rate must be/,
    "run --rules pike/Pike.js": /no call of defineWorld/,
    "run --rules dry.js --seed 1": /^error: dry.js:5: The world's step\(\) failed: dry \(seed 1, step 1\)/,
  };
  for (const [line, message] of Object.entries(refusals)) assert.match((await cli(line)).stderr, message);
});

const faulty = {
  "Broken.js": "class {",
  "Thrower.js": fighter({ move: "throw new Error('ouch')" }),
  "Looper.js": fighter({ move: "console.log('once'); while (true);" }),
};
testWith("run names the file and line of a fault, and exits with 1", faulty, async ({ cli }) => {
  const expected = {
    "Broken.js": /^error: Broken.js:1: /,
    "Thrower.js": /^error: Thrower.js:3: .*ouch.*\(seed 1, step 1\)/,
    "Looper.js": /^once\nerror: Looper.js:3: Champ's getMoveDirection\(\) ran for too long/,
    "Missing.js": /^error: cannot read Missing.js: there is no such file/,
  };
  for (const [file, message] of Object.entries(expected)) {
    const { code, stdout, stderr } = await cli(`run ${file} --seed 1 --time-limit 0.5`);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

testWith("a wrong call names its cause, and exits with 2", { "Champ.js": fighter() }, async ({ cli }) => {
  const expected = {
    "dance": /unknown command/,
    "run --sead 1": /Did you mean --seed/,
    "run --rules zooo": /did you mean "zoo"/,
    "run --seed 1-100": /1\.\.100/,
    "run --seed 9..1": /upwards/,
    "run --steps many": /whole number/,
    "run --sight 3": /sight needs --rules "city"/,
    "run --vary lions": /name and its values/,
    "run --vary colour=1,2": /--vary takes one of/,
    "run --seed 1..9999 --vary size=1..999": /more than 1,000,000 runs/,
    "run Champ.js --size 2 --populations champ:9": /to fit/,
    "grade": /missing required argument/,
    "tournament . --bystanders dodo:3": /"dodo"/,
  };
  for (const [line, message] of Object.entries(expected)) {
    const { code, stderr } = await cli(line);
    assert.equal(code, 2, line);
    assert.match(stderr, message);
  }
});

testWith("each command's help has examples", {}, async ({ cli }) => {
  for (const line of ["--help", "run --help", "grade --help", "tournament --help"]) {
    const { code, stdout } = await cli(line);
    assert.equal(code, 0);
    assert.match(stdout, /Examples:\n {2}critter-world /);
  }
});
