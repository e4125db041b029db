// Asking everyone one or two questions, in order of id.
import type { Agent } from "./agent.ts";
import { hoistInts, hoistList } from "./hoist.ts";
import { GONE, type Species } from "./population.ts";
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

/** The loop and the calls through which one species is asked. */
interface Pollster {
  readonly first: QuestionParts;
  readonly second: QuestionParts | undefined;
  readonly loop: typeof askRows;
  readonly askFirst: Call;
  readonly askSecond: Call | undefined;
}

const TOOLS = { GONE, turn, beginTurn, positionOf, hoistInts, hoistList };

export function takePoll(run: Run, poll: Poll): void {
  if (run.hasCopiers) askEachSpeciesApart(run, poll);
  else askRows(TOOLS, run, poll, 0, poll.rows, poll.first.call, poll.second?.call);
}

/** It is copied from its text, so it may use nothing but its arguments. */
function askRows(
  { GONE, turn, beginTurn, positionOf, hoistInts, hoistList }: typeof TOOLS,
  run: Run,
  poll: Poll,
  start: number,
  end: number,
  askFirst: Call,
  askSecond: Call | undefined,
): void {
  const { purpose, first, second, counts } = poll;
  const { first: lowest, count } = first;
  const { hasConverts } = run;
  const agents: Agent[] = hoistList(run.agents);
  const ids = hoistInts(run.ids);
  const firstAnswers = hoistInts(poll.firstAnswers);
  const secondAnswers = hoistInts(poll.secondAnswers);
  turn.method = first.method;
  for (let slot = start; slot < end; slot++) {
    const agent = agents[slot];
    if (agent === GONE || (hasConverts && run.converts.has(slot))) {
      firstAnswers[slot] = poll.absent;
      continue;
    }
    beginTurn(slot, ids[slot], purpose);
    firstAnswers[slot] = positionOf(askFirst(agent), lowest, count, first);
    if (second !== undefined) {
      turn.method = second.method;
      secondAnswers[slot] = positionOf(askSecond!(agent), second.first, second.count, second);
      turn.method = first.method;
    }
    if (counts !== undefined) counts[slot]++;
  }
}

/**
 * V8 inlines no call that has met more than four classes, and a tournament has hundreds. So each stretch of rows of one
 * species goes through that species' own copy of the loop, which takes a seventh off a round robin.
 */
function askEachSpeciesApart(run: Run, poll: Poll): void {
  const { agents, breeds } = run;
  const { rows } = poll;
  let start = 0;
  while (start < rows) {
    const breed = breeds[start];
    let end = start + 1;
    while (end < rows && (breeds[end] === breed || agents[end] === GONE)) end++;
    const { loop, askFirst, askSecond } = pollsterOf(run.species[breed], poll);
    loop(TOOLS, run, poll, start, end, askFirst, askSecond);
    start = end;
  }
}

function pollsterOf(species: Species, { first, second }: Poll): Pollster {
  const pollster = species.pollster as Pollster | undefined;
  if (pollster !== undefined && pollster.first === first && pollster.second === second) return pollster;
  const { copy = (original) => original } = species.policy;
  const made: Pollster = {
    first,
    second,
    loop: copy(askRows),
    askFirst: copy(first.call),
    askSecond: second && copy(second.call),
  };
  species.pollster = made;
  return made;
}
