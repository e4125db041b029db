import {
  type Conditions,
  type Contender,
  type Match,
  matchOptions,
  seatNames,
  spar,
  verdict,
} from "../../../engine/classroom/tournament/mod.ts";
import type { LabMatch } from "../match.ts";
import { sparringExecutor } from "../running/executors.ts";

/** A contender, with the name to show for it. */
export interface Side extends Contender {
  label: string;
}

/** The matches of one species against one opponent, as they come in. Each seed is played from both sides. */
export class Series {
  /** Seed by seed, with gaps for those that are still to come. */
  readonly matches: (Match | undefined)[];
  readonly #sides: [own: Side, rival: Side];
  readonly #conditions: Conditions;

  constructor(own: Side, rival: Side, conditions: Conditions, length: number) {
    this.matches = Array.from({ length });
    this.#sides = [own, rival];
    this.#conditions = conditions;
  }

  get played(): Match[] {
    return this.matches.filter((match) => match !== undefined);
  }

  get isComplete(): boolean {
    return !this.matches.includes(undefined);
  }

  /** Of the matches that have been played. */
  get points(): number[] {
    return this.played.map(pointsOf);
  }

  /** Of a complete series: the points of each seed's two matches together, which are not independent. */
  get pointsBySeed(): number[] {
    const { points } = this;
    return Array.from({ length: points.length / 2 }, (_, seed) => points[2 * seed] + points[2 * seed + 1]);
  }

  async play(signal: AbortSignal, onMatch: () => void): Promise<void> {
    await spar(sparringExecutor(), ...this.#sides, this.#conditions, {
      matches: this.matches.length,
      signal,
      onMatch: (match) => {
        this.matches[2 * (Number(match.seed) - 1) + ownSeat(match)] = match;
        onMatch();
      },
    });
  }

  /** The side that gave a match away, if one did. */
  forfeiterOf({ sides, outcome: { forfeit } }: Match): Side | undefined {
    return forfeit && this.#sides[sides[forfeit.seat]];
  }

  /** One of the matches, for a lab to show. */
  toWatch(match: Match): LabMatch {
    const { seed, sides, outcome: { steps, checksum, hasPlainLooks } } = match;
    const { rules, world, bystanders } = this.#conditions;
    const names = seatNames(sides.length);
    const entrants = sides.map((side, seat) => ({ ...this.#sides[side], name: names[seat] }));
    const options = matchOptions(this.#conditions, seed, names);
    const forfeiter = this.forfeiterOf(match);
    const ending = forfeiter && `${forfeiter.label} forfeits`;
    return { rules, world, options, steps, checksum, entrants, bystanders, hasPlainLooks, verdict: ending };
  }
}

export function ownSeat({ sides }: Match): number {
  return sides.indexOf(0);
}

/** 1 for a win, ½ for a draw, 0 for a loss. */
export function pointsOf(match: Match): number {
  const seat = ownSeat(match);
  return (verdict(match.outcome, seat, 1 - seat) + 1) / 2;
}
