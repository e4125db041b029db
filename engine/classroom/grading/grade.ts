/** One check's verdict on one submission, with its points. */
export interface Mark {
  /** Such as `"bird.moves"`. */
  id: string;
  species: string;
  name: string;
  passed: boolean;
  /** What differs. Empty if it passed. */
  message: string;
  score: number;
  max: number;
  /** Students do not have this check in their lab. */
  hidden?: true;
}

/** One submission's marks: a row of `grades.json`. */
export interface Grade {
  submission: string;
  /** These four come from a platform's download, and only Canvas tells `late`. */
  platform?: string;
  student?: string;
  id?: string;
  late?: boolean;
  passed: boolean;
  score: number;
  max: number;
  /** Why it could not run at all, if it could not. */
  fault: string | null;
  /** What was passed over, and the compiler's warnings. */
  notes: string[];
  checks: Mark[];
}

/** Points as gradebooks keep them. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalOf(marks: readonly Mark[], part: "score" | "max"): number {
  return roundPoints(marks.reduce((sum, mark) => sum + mark[part], 0));
}
