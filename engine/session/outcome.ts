import type { Frame, Standing } from "./frame.ts";

/** What decides between two sides. */
export interface Result {
  score: number;
  kills: number;
}

/** The one rule for winning: the higher score, and then more kills. 1 if `side` did better, -1 if worse, 0 if level. */
export function compareSides(side: Result, rival: Result): number {
  return Math.sign(side.score - rival.score || side.kills - rival.kills);
}

/** The names of the species that are ahead, among a match's sides or else among all. Several are level. */
export function leadersOf({ standings, contest }: Pick<Frame, "standings" | "contest">): string[] {
  const sides = sidesOf(standings, contest?.sides);
  const [best] = sides.toSorted((a, b) => compareSides(b, a));
  return sides.filter((side) => compareSides(side, best) === 0).map(({ name }) => name);
}

/** How a run came out. */
export interface Outcome {
  /** One has won, several have drawn; none if nobody is left, the end is no contest, or a match has a `verdict`. */
  winners: string[];
  isAnyoneLeft: boolean;
  /** Whether a match stopped only because its steps were up. */
  isAtLimit: boolean;
}

/** How the run has come out, if it is over at this frame. */
export function outcomeOf(frame: Frame): Outcome | undefined {
  const { standings, contest, step, ended, endedAt } = frame;
  const sides = sidesOf(standings, contest?.sides);
  const living = sides.filter(({ alive }) => alive > 0);
  const isAnyoneLeft = living.length > 0;
  if (contest) {
    if (step < contest.steps) return undefined;
    if (contest.verdict) return { winners: [], isAnyoneLeft, isAtLimit: false };
    return { winners: leadersOf(frame), isAnyoneLeft, isAtLimit: living.length > 1 && !ended };
  }
  // Only a step decides a world: nobody wins because the user has removed the others.
  if (endedAt === undefined) {
    return ended && !isAnyoneLeft ? { winners: [], isAnyoneLeft, isAtLimit: false } : undefined;
  }
  const hasPoints = sides.some(({ score, alive }) => score !== alive);
  const hasLosers = isAnyoneLeft && living.length < sides.length;
  return { winners: hasPoints || hasLosers ? leadersOf(frame) : [], isAnyoneLeft, isAtLimit: false };
}

function sidesOf(standings: Standing[], sides?: string[]): Standing[] {
  return standings.filter(({ name, isListed }) => sides?.includes(name) ?? isListed);
}
