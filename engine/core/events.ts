/** Something that happened in a step, for whoever shows the run. */
export interface WorldEvent {
  kind: "birth" | "death" | "conversion" | "fight" | "meal";
  /** The agent that was born, died, was converted, won the fight or ate. */
  id: number;
  /** Its species; in a conversion, the new one. */
  species: string;
  /** Where it stood. */
  x: number;
  y: number;
  /** The killer, or the loser of the fight. */
  otherId?: number;
  /** That other's species. */
  by?: string;
  /** Why it died or was converted, such as `"starved"`. */
  cause?: string;
  /** How the fight went, the winner first: `"pounce against roar"`. */
  detail?: string;
}

/**
 * Hears that an agent died or was converted. `cause` is `"fight"` or a word of the world's own, such as
 * `"starved"`; `by` names the species that did it, if one did.
 */
export type FateListener = (id: number, cause: string, by?: string) => void;
