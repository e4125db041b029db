import type { Executor, Task, Watch } from "../executor/mod.ts";
import {
  type Conditions,
  type Contender,
  type Fixture,
  forfeited,
  MATCH,
  type MatchInput,
  type Outcome,
  type Referee,
} from "./match.ts";

/** A match takes milliseconds, so a sandbox is given many at once. With few left, that would leave cores idle. */
const MAX_DEPTH = 128;
const FIXTURES_PER_DEPTH = 50;

/** Plays matches in an executor's sandboxes. Fixtures name the contenders by their position. */
export function createReferee(
  executor: Executor,
  contenders: readonly Contender[],
  conditions: Conditions,
  { signal, onProgress }: Watch = {},
): Referee {
  return async (fixtures, report, isWanted = () => true) => {
    let done = 0;
    /** Matches whose culprit may only have been confused by a rival's looks, and those that wait to hear. */
    let appeals: { fixture: Fixture; culprit: number }[] = [];
    let postponed = fixtures;

    function advance(): void {
      onProgress?.(++done, fixtures.length, "matches");
    }

    function isDue(fixture: Fixture): boolean {
      if (!isWanted(fixture)) advance();
      else if (appeals.some(({ culprit }) => fixture.sides.includes(culprit))) postponed.push(fixture);
      else return true;
      return false;
    }

    function taskFor(fixture: Fixture, hasPlainLooks?: boolean): Task<MatchInput, Outcome, number> {
      const sides = fixture.sides.map((side) => contenders[side]).map(({ program, species }) => ({ program, species }));
      const oddSeats: number[] = [];

      function onDone(outcome: Outcome): void {
        report(fixture, outcome);
        advance();
      }

      return {
        job: MATCH,
        input: { conditions, seed: fixture.seed, sides, hasPlainLooks },
        isWanted: hasPlainLooks ? undefined : () => isDue(fixture),
        onNews: (seat) => oddSeats.push(seat),
        onDone,
        onStopped(stopped): void {
          const { seat } = stopped.overrun;
          if (seat === undefined) throw stopped;
          const mayAppeal = !hasPlainLooks && oddSeats.some((odd) => odd !== seat);
          if (mayAppeal) appeals.push({ fixture, culprit: fixture.sides[seat] });
          else onDone(forfeited({ seat, message: stopped.message, fatal: true }));
        },
      };
    }

    function* tasksFor(pending: Fixture[]): Generator<Task<MatchInput, Outcome, number>> {
      for (const fixture of pending) yield taskFor(fixture);
    }

    while (postponed.length) {
      const pending = postponed;
      postponed = [];
      const depth = Math.min(MAX_DEPTH, Math.ceil(pending.length / FIXTURES_PER_DEPTH));
      await executor.runAll(tasksFor(pending), { signal, depth });
      await executor.runAll(appeals.map(({ fixture }) => taskFor(fixture, true)), { signal });
      appeals = [];
    }
  };
}
