// How the rules call a species, so that its draws are its own and a fault is laid to it.
import type { Agent } from "./agent.ts";
import { isAmong } from "./directions.ts";
import { expectOneOf, fail, refuseChoice } from "./errors.ts";
import { mix } from "./hash.ts";
import { blame, interrupting, pauseTurn, resumeTurn } from "./hosting.ts";
import type { KnownAnswer, Policy } from "./policy.ts";
import { giveTurn, slotOf, speciesIn } from "./population.ts";
import { currentRun, type Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { turn } from "./turn.ts";

/**
 * Makes the question that every agent answers in its own turn. It does what `grid.ask` does, in a few nanoseconds.
 *
 * ```ts
 * const askForMove = question("getMove", COMPASS, (critter: Critter) => critter.getMove());
 * ```
 */
/*! @__NO_SIDE_EFFECTS__ */
export function question<Asked extends Agent, Answer>(
  method: string,
  answers: readonly Answer[],
  call: (agent: Asked) => Answer,
): (agent: Asked) => Answer {
  const parts = partsFor(method, answers, call as QuestionParts["call"]);
  const { first, count } = parts;

  function askOutOfTurn(agent: Asked): Answer {
    const run = currentRun() ?? fail("question", `${method}() can be asked only while a world's rules run`);
    return callAgentBy(run, slotOf(run, agent), method, () => expectOneOf(call(agent), answers));
  }

  function ask(agent: Asked): Answer {
    if (turn.slot < 0 || agent !== turn.agents[turn.slot]) return askOutOfTurn(agent);
    const outer = turn.method;
    turn.method = method;
    const answer = call(agent);
    if (!isAmong(answer, first, count)) expectOneOf(answer, answers);
    turn.method = outer;
    return answer;
  }

  questions.set(ask, parts);
  return ask;
}

/** A question taken apart, for a loop that asks it of everyone. That saves the loop a quarter of its time. */
export interface QuestionParts {
  /** "" for a function of the rules' own. */
  readonly method: string;
  readonly answers: readonly unknown[];
  readonly call: (agent: Agent) => unknown;
  /** If the answers are consecutive whole numbers, the first and their number; otherwise `count` is 0. */
  readonly first: number;
  readonly count: number;
  /** The loop that last asked it: see `polls.ts`. */
  pollster: object | undefined;
}

const questions = new WeakMap<object, QuestionParts>();

function partsFor(method: string, answers: readonly unknown[], call: QuestionParts["call"]): QuestionParts {
  const first = Number.isInteger(answers[0]) ? answers[0] as number : 0;
  const areConsecutive = answers.every((answer, index) => answer === first + index);
  return { method, answers, call, first, count: areConsecutive ? answers.length : 0, pollster: undefined };
}

/** The parts of a question whose answers are the first few of `allowed`. Any other function is the rules' own. */
export function takeApart(ask: (agent: never) => unknown, allowed: readonly number[]): QuestionParts {
  const parts = questions.get(ask);
  const fits = parts && parts.count > 0 && parts.first === allowed[0] && parts.count <= allowed.length;
  return fits ? parts : partsFor("", allowed, ask as QuestionParts["call"]);
}

/** The parts of a question whose answers are consecutive whole numbers, as a family of constants' are. */
export function takeApartRanked(ask: (agent: never) => unknown, option: string): QuestionParts {
  const parts = questions.get(ask);
  return parts?.count ? parts : fail(option, `${option} must be a question() whose answers are a family of constants`);
}

/** The position of an answer among a question's answers. Any other is a fault. */
export function positionOf(answer: unknown, first: number, count: number, parts: QuestionParts): number {
  return isAmong(answer, first, count) ? (answer as number) - first : refuseChoice(answer, parts.answers, "its result");
}

/** Calls an agent's method with draws of its own. With `answers`, any other result is its fault. */
export function callAgent(
  run: Run,
  slot: number,
  method: string,
  args: readonly unknown[],
  answers?: readonly unknown[],
): unknown {
  const purpose = purposeOfCall(run, slot, method);
  const known = run.hasConstantMethods ? findKnownAnswer(speciesIn(run, slot).policy, method, answers) : undefined;
  return known !== undefined ? known.answer : makeCall(run, slot, purpose, method, args, answers);
}

function findKnownAnswer({ knownAnswers }: Policy, method: string, answers?: unknown): KnownAnswer | undefined {
  for (let i = 0; i < knownAnswers.length; i++) {
    const known = knownAnswers[i];
    if (known.method === method && known.answers === answers) return known;
  }
}

function makeCall(
  run: Run,
  slot: number,
  purpose: number,
  method: string,
  args: readonly unknown[],
  answers?: readonly unknown[],
): unknown {
  const paused = pauseTurn();
  try {
    beginCall(run, slot, purpose, method);
    const answer = invoke(run.agents[slot], method, args);
    if (answers !== undefined) expectOneOf(answer, answers);
    if (run.hasConstantMethods) keepIfConstant(speciesIn(run, slot).policy, { method, answers, answer });
    return answer;
  } catch (cause) {
    throw blame(run, cause);
  } finally {
    resumeTurn(paused);
  }
}

function keepIfConstant({ constantMethods, knownAnswers }: Policy, known: KnownAnswer): void {
  if (constantMethods.includes(known.method)) knownAnswers.push(known);
}

/** As `callAgent`, where `call` makes the call and checks its result. */
export function callAgentBy<Result>(run: Run, slot: number, method: string, call: () => Result): Result {
  return interrupting(run, () => {
    beginCall(run, slot, purposeOfCall(run, slot, method), method);
    return call();
  });
}

function beginCall(run: Run, slot: number, purpose: number, method: string): void {
  giveTurn(run, slot, purpose);
  turn.method = method;
}

function invoke(agent: Agent, method: string, args: readonly unknown[]): unknown {
  const member = (agent as unknown as Record<string, unknown>)[method];
  if (typeof member !== "function") fail("method", `it needs a method ${method}()`);
  return member.apply(agent, args);
}

const CALLS = 1 << 29;
const DRAWS_A_CALL = 100_003;

/** An agent may get several calls in a step. Their draws follow from whose turn brought them about, and the method. */
function purposeOfCall(run: Run, slot: number, method: string): number {
  const id = run.ids[slot];
  const isInATurn = turn.slot !== NOBODY;
  const purpose = CALLS | (mix(isInATurn ? turn.id : id, (method.length << 8) | method.charCodeAt(2)) >>> 4);
  const repeats = isInATurn
    ? run.calls.countInTurn(turn.id, run.passes, mix(purpose, id))
    : run.calls.count(id, purpose);
  return (purpose + repeats * DRAWS_A_CALL) | 0;
}
