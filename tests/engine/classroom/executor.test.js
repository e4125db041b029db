// The executor's policy, with a host whose sandboxes answer as the test says.
import assert from "node:assert/strict";
import { Executor, Stopped } from "../../../engine/classroom/executor/mod.ts";

const JOB = { name: "job" };
const done = (result) => ({ kind: "done", result });
const printed = (text) => ({ kind: "printed", text, step: 0 });
const OVERRUN = { kind: "overrun", overrun: { over: "time", program: 0, culprit: { species: "ox", method: "run" } } };
const program = { rules: "zoo", language: "script", code: "", species: [], origins: [], problems: [] };

/** `answer` gives the replies to an input. `open` holds the sandboxes that have not been closed. */
function executorWith(answer, cores = 1) {
  const open = new Set();
  const start = ({ isTraced }, listener) => {
    const sandbox = {
      async send(requests) {
        await null;
        for (const reply of requests.flatMap(({ input }) => answer(input, isTraced))) {
          if (open.has(sandbox)) listener.hear(reply);
        }
      },
      close: () => open.delete(sandbox),
    };
    open.add(sandbox);
    return sandbox;
  };
  return { executor: new Executor({ cores, code: "", start }), open };
}

Deno.test("one pause blames nobody, and what was printed before it is heard once", async () => {
  const { executor } = executorWith((_, isTraced) =>
    isTraced ? [printed("a"), printed("b"), done(7)] : [printed("a"), OVERRUN]
  );
  const lines = [];
  assert.equal(await executor.run(JOB, {}, { onPrint: (line) => lines.push(line) }), 7);
  assert.deepEqual(lines, ["a", "b"]);
});

Deno.test("a second overrun names the program, and the tasks behind it are still done", async () => {
  const { executor } = executorWith(({ n }) => n === 2 ? [OVERRUN] : [done(n)], 2);
  const results = [];
  const tasks = Array.from({ length: 20 }, (_, n) => ({
    job: JOB,
    input: { n, program },
    onDone: (result) => results[n] = result,
    onStopped: (stopped) => results[n] = stopped,
  }));
  await executor.runAll(tasks, { depth: 8 });
  const [stopped] = results.splice(2, 1);
  assert.ok(stopped instanceof Stopped && stopped.program === program);
  assert.match(stopped.message, /^Ox's run\(\) ran for too long/);
  assert.deepEqual(results, [...Array(20).keys()].filter((n) => n !== 2));
});

Deno.test("stopping one job ends its sandbox, and spares the jobs that wait", async () => {
  const { executor, open } = executorWith(({ hangs }) => hangs ? [] : [done("fine")]);
  const stop = new AbortController();
  const hanging = executor.run(JOB, { hangs: true }, { signal: stop.signal });
  const waiting = executor.run(JOB, {});
  const [first] = open;
  stop.abort();
  await assert.rejects(hanging, { name: "AbortError" });
  assert.deepEqual([await waiting, open.has(first)], ["fine", false]);
  executor.close();
  assert.equal(open.size, 0);
});

Deno.test("a refusal fails only its own job", async () => {
  const { executor } = executorWith(({ n }) => n ? [done(n)] : [{ kind: "refused", refusal: { message: "no" } }]);
  const outcomes = await Promise.allSettled([1, 0, 2].map((n) => executor.run(JOB, { n })));
  assert.deepEqual(outcomes.map(({ value, reason }) => value ?? reason.message), [1, "no", 2]);
});
