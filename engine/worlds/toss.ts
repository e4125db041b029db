import type { Agent, Grid } from "../core/public/mod.ts";

/** The coin toss of a level fight, which the attacker wins with this chance. */
export function winsToss<Member extends Agent>(
  grid: Pick<Grid<Member>, "luck">,
  attacker: Member,
  chance = 0.5,
): boolean {
  return grid.luck(attacker) >= 1 - chance;
}
