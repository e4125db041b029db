// Asking everyone one or two questions, in order of id.
import type { Agent } from "./agent.ts";
import { hoistInts, hoistList } from "./hoist.ts";
import type { Copier } from "./policy.ts";
import { GONE, speciesIn } from "./population.ts";
import { positionOf, type QuestionParts } from "./questions.ts";
import type { Run } from "./run.ts";
import { beginTurn, turn } from "./turn.ts";

/** The answers are noted by slot, as their positions among the question's answers. */
export interface Poll {
  readonly rows: number;
  readonly purpose: number;
  readonly first: QuestionParts;
  readonly firstAnswers: Int32Array;
  /** The first answer of those who have no turn. */
  readonly absent: number;
  readonly second: QuestionParts | undefined;
  readonly secondAnswers: Int32Array;
  /** Each agent's number in here grows by 1 once it has answered. */
  readonly counts: Int32Array | undefined;
}

type Call = QuestionParts["call"];

/** Asks the rows from `start` on, and returns where it stopped. */
type Loop = (run: Run, poll: Poll, start: number) => number;

/** A loop that was made for one pair of questions, which V8 then takes for constants. */
interface Pollster {
  readonly first: QuestionParts;
  readonly second: QuestionParts | undefined;
  readonly loop: Loop;
}

const TOOLS = { GONE, turn, beginTurn, positionOf, hoistInts, hoistList };

/**
 * V8 inlines no call that has met more than four classes, and a tournament has hundreds. So there, each stretch of rows
 * of one species goes through that species' own copy of the loop, which takes a seventh off a round robin.
 */
export function takePoll(run: Run, poll: Poll): void {
  for (let slot = 0; slot < poll.rows;) {
    const { policy } = speciesIn(run, slot);
    const loop = loopKeptBy(policy.copy === undefined ? poll.first : policy, poll, policy.copy);
    slot = loop(run, poll, slot);
  }
}

function loopKeptBy(keeper: { pollster: object | undefined }, poll: Poll, copy?: Copier): Loop {
  const kept = keeper.pollster as Pollster | undefined;
  if (kept !== undefined && poll.first === kept.first && poll.second === kept.second) return kept.loop;
  const made = createPollster(poll, copy);
  keeper.pollster = made;
  return made.loop;
}

function createPollster({ first, second }: Poll, copy: Copier = (original) => original): Pollster {
  return {
    first,
    second,
    loop: copy(createLoop)(TOOLS, first, copy(first.call), second, second && copy(second.call)),
  };
}

/** It is copied from its text, so it may use nothing but its arguments. */
function createLoop(
  { GONE, turn, beginTurn, positionOf, hoistInts, hoistList }: typeof TOOLS,
  first: QuestionParts,
  askFirst: Call,
  second: QuestionParts | undefined,
  askSecond: Call | undefined,
): Loop {
  return function askRows(run, poll, start): number {
    const { rows, purpose, counts } = poll;
    const { hasConverts, hasCopiers } = run;
    const agents: Agent[] = hoistList(run.agents);
    const ids = hoistInts(run.ids);
    const breeds = hoistInts(run.breeds);
    const firstAnswers = hoistInts(poll.firstAnswers);
    const secondAnswers = hoistInts(poll.secondAnswers);
    const breed = breeds[start];
    turn.method = first.method;
    for (let slot = start; slot < rows; slot++) {
      const agent = agents[slot];
      if (agent === GONE || (hasConverts && run.converts.has(slot))) {
        firstAnswers[slot] = poll.absent;
        continue;
      }
      if (hasCopiers && breeds[slot] !== breed) return slot;
      beginTurn(slot, ids[slot], purpose);
      firstAnswers[slot] = positionOf(askFirst(agent), first.first, first.count, first);
      if (second !== undefined) {
        turn.method = second.method;
        secondAnswers[slot] = positionOf(askSecond!(agent), second.first, second.count, second);
        turn.method = first.method;
      }
      if (counts !== undefined) counts[slot]++;
    }
    return rows;
  };
}
