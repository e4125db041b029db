// The second half of a derived check: a submission against what was observed.
import { spell } from "../../../worlds/course/checking/mod.ts";
import type { Aspect, Odds, Transcript } from "../data/mod.ts";
import { fail } from "../expect.ts";
import type { Life } from "../lives/life.ts";
import { failureFor, type Mistake } from "../lives/mistakes.ts";
import { takesParameters } from "../lives/cast.ts";
import type { Performance } from "../lives/perform.ts";
import type { Trials } from "../lives/trials.ts";
import type { Subject } from "../subject.ts";
import { compareOdds } from "./odds.ts";

/** A solution may hold a chance so small that it never showed. One slip, which other draws don't repeat, is forgiven. */
const STRIKES = 3;

export interface CompareOptions {
  /** Only lives that were made with these arguments count. */
  args?: readonly unknown[];
  /** Gives the odds that go with a transcript, if they are worked out only when needed. */
  findOdds?(): Odds | undefined;
}

/** Fails unless a species answers as the solution does. */
export function compare(trials: Trials, aspect: Aspect, { args, findOdds }: CompareOptions = {}): void {
  const { method, words, transcript, odds } = aspect;
  if (method === "constructor") return checkParameters(trials.subject, trials.setting.setup.parameters);
  if (odds && !transcript) return compareOdds(trials, method, odds);

  const performances = trials.basic();
  trials.throwFault(performances, method);
  const counts = (life: Life): boolean => !args || args.every((arg, index) => life.args[index] === arg);
  const scripts = transcriptsByRun(performances, transcript);
  const read = (performance: Performance, run: number): Reading[] =>
    performance.lives.flatMap((life, role) => counts(life) ? readLife(life, method, words, scripts?.[run][role]) : []);

  const readings = performances.map(read);
  const slips = [...readings.keys()].filter((run) => mistakesIn(readings[run]).length > 0);
  const retries = slips.length >= STRIKES
    ? []
    : slips.flatMap((run) =>
      [1, 2].map((luck) => read(trials.performAll([performances[run].situation], luck)[0], run))
    );
  const strikes = slips.length + retries.filter((retry) => mistakesIn(retry).length > 0).length;
  if (strikes >= STRIKES) throw failureFor(mistakesIn(readings.flat()), trials.setting);

  if (!performances.some(({ lives }) => lives.some((life) => life.callsOf(method).length > 0))) {
    fail(`${method}() was never asked, as the critter did not get that far`);
  }
  if (!readings.flat().some(({ hasStrayed }) => hasStrayed)) return;
  // Another aspect has led it elsewhere than the solution went, so the transcript says too little.
  const fallback = odds ?? findOdds?.();
  if (fallback) compareOdds(trials, method, fallback, counts);
}

/** Fails unless the world passes a class arguments of these types. */
export function checkParameters(subject: Subject, types: readonly string[]): void {
  const Species = subject.load(1).classes[subject.species];
  if (takesParameters(Species, types)) return;
  const found = Species.parameters?.length ? `, not (${[...Species.parameters].map(String).join(", ")})` : "";
  fail(
    `its constructor must take (${types.join(", ")})${found}. ` +
      `Outside Java, the class also needs: static parameters = ${spell(types)};`,
  );
}

/** One life against its transcript. */
interface Reading {
  mistake?: Mistake;
  /** Whether other things happened to it than to the solution. */
  hasStrayed?: boolean;
}

function mistakesIn(readings: readonly Reading[]): Mistake[] {
  return readings.flatMap(({ mistake }) => mistake ?? []);
}

function transcriptsByRun(
  performances: readonly Performance[],
  all?: readonly Transcript[],
): Transcript[][] | undefined {
  const rest = all && [...all];
  return rest && performances.map(({ situation }) => rest.splice(0, situation.roles.length));
}

/** Without a transcript, the answer is always the one word. */
function readLife(life: Life, method: string, words: readonly string[], transcript?: Transcript): Reading {
  const calls = life.callsOf(method);
  for (const [index, call] of calls.entries()) {
    if (transcript && call.stamp !== transcript.stamps[index]) return { hasStrayed: true };
    const expected = words[transcript ? transcript.answers[index] : 0];
    if (call.word !== expected) return { mistake: { life, call, expected } };
  }
  return { hasStrayed: transcript && calls.length < transcript.answers.length };
}
