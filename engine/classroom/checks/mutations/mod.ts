/**
 * Finds the slips in a solution that an assignment's checks would let pass.
 * @module
 */
import { type Mutation, mutationsOf, type SourceFile, type Target } from "../../../languages/mod.ts";

export interface MutationReport {
  /** How many versions with one slip were tried. */
  tried: number;
  /** Those that passed every check. Some may do just what the solution does. */
  uncaught: Mutation[];
}

/** `passes` says whether these files, of which one is changed, get full marks. It is called for all mutations at once. */
export async function uncaughtMutations(
  files: readonly SourceFile[],
  target: Target,
  passes: (files: SourceFile[], changed: SourceFile) => Promise<boolean>,
): Promise<MutationReport> {
  const mutations = files.flatMap((file) => mutationsOf(file, target));
  const verdicts = await Promise.all(mutations.map((each) => passes(withMutation(files, each), each.file)));
  return { tried: mutations.length, uncaught: mutations.filter((_, index) => verdicts[index]) };
}

/** A solution's files, with one of them changed. */
export function withMutation(files: readonly SourceFile[], { file }: Mutation): SourceFile[] {
  return files.map((each) => each.name === file.name ? file : each);
}
