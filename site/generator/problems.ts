/** Something wrong with a page, which stops the build. */
export interface Problem {
  /** The page's path within its folder. */
  file: string;
  line: number;
  message: string;
}

/** Why a site was not built. Its message is ready to print. */
export class SiteError extends Error {
  override name = "SiteError";
}

const MOST_SHOWN = 50;

/** Throws one error for all the problems, each as `file:line: message`. */
export function failOn(problems: Problem[], folder: string): void {
  if (!problems.length) return;
  const lines = problems
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .slice(0, MOST_SHOWN)
    .map(({ file, line, message }) => `${folder}/${file}:${line}: ${message}`);
  const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
  throw new SiteError(`${lines.join("\n")}\n${count}; the site was not written.`);
}
