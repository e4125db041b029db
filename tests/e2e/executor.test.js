// The executor with its browser host, in a page that holds nothing else.
import assert from "node:assert/strict";
import { bundleText } from "../../scripts/build/bundle.ts";
import { staffWorker } from "../../scripts/build/workers.ts";
import { root } from "../../scripts/paths.ts";
import { fighter } from "../cli/support.js";
import { chosenBrowsers, launch, serve } from "../support/browser.js";

const script = await bundleText("tests/e2e/fixtures/executor.js", { globalName: "rig", define: await staffWorker() });

/** Runs in the page. */
async function standingsOf(entries, limits) {
  const executor = rig.staffExecutor(limits);
  const world = rig.knownStockWorld("arena");
  const submissions = Object.entries(entries).map(([name, text]) => ({
    name,
    files: [{ name, text }],
    spare: [],
    notes: [],
  }));
  const conditions = rig.defaultConditions(world, { options: { width: 30, height: 30 }, steps: 200 });
  const { standings } = await rig.hold(executor, await rig.enter(executor, world, submissions), conditions, {
    seeds: [1],
  });
  executor.close();
  return Object.fromEntries(standings.map(({ submission, fault }) => [submission, fault]));
}

/** Runs in the page: gives each command in turn, and closes the sandbox before each if `isInterrupted`. */
async function liveRun(text, commands, { isInterrupted, limits } = {}) {
  const executor = rig.staffExecutor(limits);
  const [{ program }] = await rig.compileAll(executor, rig.knownStockWorld("arena"), [{
    files: [{ name: "Champ.js", text }],
    as: "files",
  }]);
  let lines = [];
  const session = new rig.LiveSession(executor, { clear: () => lines = [], print: (line) => lines.push(line) });
  const open = { rules: "arena", options: { seed: 3, populations: { champ: 5 } } };
  try {
    let frame = await session.ask({ open }, { world: "arena", entrants: [{ program }] });
    for (const command of commands) {
      if (isInterrupted) executor.close();
      frame = await session.ask({ ...command, patience: 60_000 });
    }
    return { record: frame.record, lines };
  } catch ({ message }) {
    return { message };
  } finally {
    executor.close();
  }
}

for (const name of chosenBrowsers()) {
  Deno.test({ name: `${name}: the executor`, sanitizeOps: false, sanitizeResources: false }, async ({ step }) => {
    const server = serve(root("dist"), {
      "/index.html": '<!doctype html><script src="rig.js"></script>',
      "/rig.js": script,
    });
    const browser = await launch(name);
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}/`);

      await step("names a looping or greedy entry, and the rest finish", async () => {
        const faults = await page.evaluate(standingsOf, {
          "ada.js": fighter(),
          "bob.js": fighter({ attack: "POUNCE" }),
          "loop.js": fighter({ move: "while (true);" }),
          "regex.js": fighter({ fight: "for (const _ of [1]) new Array(2 ** 32 - 1).forEach(Number)" }),
          "greedy.js": fighter({ top: "const all = [];", move: "all.push(Array(2e4).fill(0.5))" }),
        }, { seconds: 2, megabytes: 32 });
        assert.deepEqual([faults["ada.js"], faults["bob.js"]], [null, null]);
        assert.match(faults["loop.js"], /loop.js:3: Champ's getMoveDirection\(\) ran for too long/);
        assert.match(faults["regex.js"], /regex.js:4: Champ's getAttack\(\) ran for too long/);
        assert.match(faults["greedy.js"], /Champ used too much memory/);
      });

      await step("stops a live program that keeps memory over many steps, wherever it keeps it", async () => {
        const keepers = [
          ["kept = [];", "this.kept.push(Array(2e4).fill(1))"],
          ["#kept = new Map();", "this.#kept.set(this.#kept.size, Array(2e4).fill(1))"],
          ["static kept = [];", "Champ.kept.push({ list: Array(2e4).fill(1) })"],
        ];
        for (const [field, move] of keepers) {
          const text = fighter({ move }).replace("{", `{ ${field}`);
          const { message } = await page.evaluate(liveRun, text, [{ goal: 2000 }], {
            limits: { seconds: 5, megabytes: 32 },
          });
          assert.match(message, /^Champ.js:2: Champ used too much memory/, field);
        }
      });

      await step("carries a live session over to a new sandbox, with its changes and its printing", async () => {
        const text = fighter({ top: "let n = 0;", move: "console.log(n++)" });
        const commands = [{ goal: 4 }, { changes: [["add", "ant", 9]] }, { goal: 400, wantsRecord: true }];
        const { record, lines } = await page.evaluate(liveRun, text, commands);
        assert.deepEqual([record.steps, record.inputs.length, lines.length, lines[999]], [400, 1, 1001, "999"]);
        assert.deepEqual(await page.evaluate(liveRun, text, commands, { isInterrupted: true }), { record, lines });
      });
    } finally {
      await browser.close();
      await server.close();
    }
  });
}
