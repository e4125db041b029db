import { expect, oneEvent } from "@open-wc/testing";
import { isolate } from "../../../components/executor/frame.ts";
import { all, drop, mount, press, rabbit, textOf, type, until } from "./support.js";

/** Runs a rabbit into its mistake, and gives what the lab says and marks. */
async function stumble(parts, steps = 5) {
  const lab = await mount({ "Rabbit.ts": rabbit(parts) });
  await lab.step(steps);
  await until(() => all(lab, ".error-line").length);
  return { lab, said: textOf(lab, ".problem"), marked: textOf(lab, ".error-line") };
}

const LATE = "if (++this.moves < 3) return Direction.EAST;";

describe("mistakes in the lab", () => {
  const cases = {
    "a syntax error": [{ move: "return (Direction.EAST;" }, /Rabbit.ts, line 5/],
    "a misspelt variable": [{ move: "return Direktion.EAST;" }, /Direction.*line 5/],
    "a misspelt method": [{ move: "return this.info.getNeighbour(Direction.EAST);" }, /getNeighbor.*line 5/],
    "an exception": [{ move: `${LATE} throw new Error("<b>oops</b>");` }, /<b>oops<\/b>.*line 5 rabbit, step 3/],
    "recursion without end": [{ move: "return this.getMove();" }, /getMove.*itself.*line [45] rabbit, step 1/],
    "a loop in a method": [{ move: `${LATE} while (true) {}` }, /getMove\(\) ran for too long.*line 5 rabbit, step 3/],
    "a loop at the top level": [{ top: "do {} while (1);" }, /outside your methods ran for too long.*line 1/],
    "a loop in a constructor": [
      { fields: "constructor() { super(); for (;;); }" },
      /constructor ran for too long.*line 3/,
    ],
    "a loop in getColor": [{ color: "for (;;) continue;" }, /getColor\(\) ran for too long.*line 9/],
    "a loop that catches its stop": [
      { move: "try { for (;;); } catch { return Direction.EAST; }" },
      /too long.*line 5/,
    ],
    "recursion that takes for ever": [
      { top: "const f = (n) => n < 2 ? 1 : f(n - 1) + f(n - 2);", move: "f(200);" },
      /getMove\(\) ran for too long.*line 1/,
    ],
    "a list that grows without end": [{ move: "const all = []; for (;;) all.push([all.length]);" }, /getMove\(\)/],
  };
  for (const [name, [parts, pattern]] of Object.entries(cases)) {
    it(`explains and marks ${name}`, async () => expect((await stumble(parts)).said).to.match(pattern));
  }

  it("marks a method that returns nothing, or the wrong kind of value", async () => {
    for (const move of ["this.moves++;", 'return "north";']) {
      const { said, marked } = await stumble({ move });
      expect(said).to.match(/getMove.*Direction.*rabbit, step 1/);
      expect(marked).to.include("getMove");
    }
  });

  it("marks the loop that does not end, and not those within it", async () => {
    const { marked } = await stumble({ move: "while (true) {\nfor (let i = 0; i < 50; i++) this.moves++;\n}" });
    expect(marked).to.equal("while (true) {");
  });

  it("leaves the meaning of loops and functions alone", async () => {
    const move = `let n = 0;
      outer: for (const i of [1, 2]) for (let j = 0; j < 9; j++) if (j === 2) continue outer; else n++;
      if (n !== 4) while (true); else do n++; while (n < 6)
      console.log(((a) => (b) => ({ n: a + b }))(n)(0).n); return Direction.EAST;`;
    const lab = await mount({ "Rabbit.ts": rabbit({ move }) }, 'rules="zoo" populations="rabbit:1"');
    await lab.step();
    await until(() => textOf(lab, "samp") === "6");
  });

  it("ends a worker that is stuck in the browser's own code, names the method, and can go back", async () => {
    const { lab, said } = await stumble({
      move: `${LATE} new Array(2 ** 32 - 1).forEach(Number);`,
    });
    expect(said).to.match(/getMove\(\) ran for too long.*rabbit, step 3/);
    await press(lab, "Go to the step before");
    await lab.ready;
    expect([lab.steps, lab.counts]).to.eql([2, { rabbit: 6 }]);
  });

  it("goes to the step before an error, and to its line", async () => {
    const { lab } = await stumble({ move: `${LATE} null.x;` });
    await press(lab, "Go to the step before");
    await lab.ready;
    expect([lab.steps, lab.paused]).to.eql([2, true]);
    await press(lab, "Rabbit.ts, line 5");
    await until(() => textOf(lab, ".cm-focused .cm-activeLine").includes("null.x"));
  });

  it("fires world-error, and recovers with the next run", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() });
    const failed = oneEvent(lab, "world-error");
    await type(lab, "oops");
    await lab.run();
    expect((await failed).detail.message).to.include("oops");
    await type(lab, ": 1");
    await lab.run();
    await lab.step(2);
    expect([lab.steps, textOf(lab, ".problem"), all(lab, ".error-line")]).to.eql([2, "", []]);
  });

  it("underlines a mistake once the typing pauses", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() });
    await type(lab, "1 + oops ");
    await until(() => textOf(lab, ".error-mark") === "oops");
  });

  it("says that a new species is not in the populations, or that one has been renamed", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit() });
    await type(lab, "class Hare extends Rabbit {}");
    await lab.run();
    await until(() => textOf(lab, ".problem.warning").includes("starts with no hare"));
    await drop(lab, { "Rabbit.ts": rabbit().replace("Rabbit", "Bunny") });
    await until(() => /renamed.*rabbit/.test(textOf(lab, "[part=error]")));
  });

  it("shows the file and line where the editor is hidden", async () => {
    const lab = await mount({ "Rabbit.ts": rabbit({ move: "null.x;" }) }, 'rules="zoo" hide-editor');
    await lab.step();
    await until(() => textOf(lab, "[part=error]").includes("Rabbit.ts:5"));
  });
});

describe("the lab's sandbox", () => {
  it("gives code no way to the global object", async () => {
    for (const move of ["fetch;", "document;", "globalThis.x;", '(() => {}).constructor("return this")();']) {
      const { lab, said } = await stumble({ move: `${move} return Direction.EAST;` }, 1);
      expect([lab.steps, said.includes("line 5")]).to.eql([0, true]);
    }
  });

  it("has no network, origin or storage, even for code that is not in a compartment", async () => {
    const url = JSON.stringify(`${location.origin}/package.json`);
    const probe = `onmessage = async ({ ports: [port] }) => {
      const works = async (attempt) => { try { await attempt(); return true; } catch { return false; } };
      port.postMessage({
        origin, document: typeof document, localStorage: typeof localStorage,
        fetch: await works(() => fetch(${url}, { mode: "no-cors" })),
        script: await works(() => importScripts(${url.replace("package.json", "tests/browser/lab/fixtures/empty.js")})),
        database: await works(() => indexedDB.open("x")),
      });
    };`;
    const { port, destroy } = isolate(probe, () => {});
    const { data } = await new Promise((resolve) => port.onmessage = resolve);
    destroy();
    expect(data).to.eql({
      origin: "null",
      document: "undefined",
      localStorage: "undefined",
      fetch: false,
      script: false,
      database: false,
    });
  });
});
