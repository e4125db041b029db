// How many of a round robin's best 16 are also the best 16 of Swiss rounds. It times nothing.
import { availableParallelism } from "node:os";
import { Executor } from "../../../engine/classroom/executor/mod.ts";
import { knownStockWorld } from "../../../engine/classroom/jobs/mod.ts";
import { defaultConditions, enter, hold, type HoldOptions } from "../../../engine/classroom/tournament/mod.ts";
import { SANDBOX_SCRIPT } from "../../cli/assets.ts";
import { DenoHost } from "../../cli/pool/host.ts";
import { root } from "../../paths.ts";
import { table } from "../report.ts";
import { CHAMPIONS } from "../submissions.ts";

export const needs = ["cli"];

const RULES = "zoo";
const CLASS_SIZE = 200;
const TOP = 16;
const TRIALS = [1, 2, 3];
const SETTINGS = [{ rounds: 8, seeds: 1 }, { rounds: 16, seeds: 1 }, { rounds: 16, seeds: 2 }];

export async function run(): Promise<void> {
  const executor = new Executor(new DenoHost(root("dist", SANDBOX_SCRIPT), availableParallelism()));
  const world = knownStockWorld(RULES);
  const submissions = Array.from({ length: CLASS_SIZE }, (_, n) => {
    const files = [{ name: "Champion.ts", text: CHAMPIONS[RULES](n) }];
    return { name: `student-${n}`, files, spare: [], notes: [] };
  });
  try {
    const field = await enter(executor, world, submissions);

    const play = async (options: HoldOptions): Promise<{ order: string[]; matches: number }> => {
      const { standings, league } = await hold(executor, field, defaultConditions(world), options);
      return { order: standings.map(({ submission }) => submission), matches: league.matches.length };
    };

    const robin = await play({ seeds: [1] });
    const row = table(
      `Swiss rounds against a round robin of ${robin.matches} matches: ${CLASS_SIZE} entries in the ${RULES}`,
      ...["Rounds", "Seeds", "Matches", `Of its top ${TOP}, found in each trial`, "The worst rank that got in"],
    );
    for (const { rounds, seeds } of SETTINGS) {
      const trials: number[][] = [];
      let matches = 0;
      for (const trial of TRIALS) {
        const swiss = await play({
          format: "swiss",
          rounds,
          seeds: Array.from({ length: seeds }, (_, n) => `${trial}.${n}`),
        });
        trials.push(swiss.order.slice(0, TOP).map((name) => robin.order.indexOf(name) + 1));
        matches = swiss.matches;
      }
      const found = trials.map((ranks) => ranks.filter((rank) => rank <= TOP).length);
      row(rounds, seeds, `${matches}`, found.join(", "), Math.max(...trials.flat()));
    }
  } finally {
    executor.close();
  }
}
