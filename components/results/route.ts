/** Where the visitor is, as the part of the address after "#". With nothing, at the standings. */
export interface Route {
  submission?: string;
  /** A match's number, from 1: among the submission's, or else among the free-for-all's and the bracket's. */
  match?: number;
}

export function currentRoute(): Route {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return { submission: parameters.get("submission") ?? undefined, match: Number(parameters.get("match")) || undefined };
}

export function linkTo({ submission, match }: Route): string {
  const parameters = new URLSearchParams();
  if (submission !== undefined) parameters.set("submission", submission);
  if (match) parameters.set("match", `${match}`);
  return `#${parameters}`;
}
