import {
  type Conditions,
  type Fixture,
  forfeited,
  type Outcome,
  type Referee,
} from "../../../engine/classroom/tournament/match.ts";
import { Progress } from "../output/progress.ts";
import { describeStop } from "../pool/inquest.ts";
import type { Pool, Task } from "../pool/pool.ts";
import type { Entrant } from "./entrants.ts";
import { digest, type Journal } from "./journal.ts";

/** A match takes milliseconds, so a sandbox is given many at once. With few left, that would leave cores idle. */
const MAX_BATCH = 32, FIXTURES_PER_BATCHED = 50;

/** Plays matches in the pool's sandboxes, but none that the journal has. */
export function createReferee(pool: Pool, entrants: Entrant[], conditions: Conditions, journal?: Journal): Referee {
  const setting = digest(pool.identity + JSON.stringify(conditions));
  const keys = entrants.map(({ program, species }) => digest(JSON.stringify([program, species])));
  const keyOf = ({ seed, sides }: Fixture): string => digest(`${setting}${sides.map((side) => keys[side])} ${seed}`);

  return async (fixtures, report, wanted) => {
    const unplayed = fixtures.filter((fixture) => {
      const outcome = journal?.recall(keyOf(fixture));
      if (outcome) report(fixture, outcome);
      return !outcome;
    });
    const progress = new Progress("matches", unplayed.length);

    function* tasks(): Generator<Task<"match">> {
      for (const fixture of unplayed) {
        const sides = fixture.sides.map((side) => entrants[side]);
        const done = (outcome: Outcome): void => {
          journal?.add(keyOf(fixture), outcome);
          report(fixture, outcome);
          progress.advance();
        };
        yield {
          job: { kind: "match", conditions, seed: fixture.seed, species: sides.map(({ species }) => species) },
          programs: sides.map(({ program }) => program),
          wanted() {
            const isWanted = wanted?.(fixture) ?? true;
            if (!isWanted) progress.advance();
            return isWanted;
          },
          done,
          stopped: (stop) =>
            done(forfeited({ seat: stop.side, message: describeStop(sides[stop.side].program, stop), fatal: true })),
        };
      }
    }

    const batch = Math.min(MAX_BATCH, Math.ceil(unplayed.length / FIXTURES_PER_BATCHED));
    await pool.perform(tasks(), batch).finally(() => progress.clear());
  };
}
