/** Where the visitor is, as the part of the address after "#". With nothing, at the standings. */
export interface Route {
  submission?: string;
  /** A match's number, as in matches.csv. */
  match?: number;
  /** How far the presentation has got, from 0. */
  present?: number;
}

export function currentRoute(): Route {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return {
    submission: parameters.get("submission") ?? undefined,
    match: Number(parameters.get("match")) || undefined,
    present: parameters.has("present") ? Math.max(0, Math.floor(Number(parameters.get("present")))) || 0 : undefined,
  };
}

export function linkTo(route: Route): string {
  const given = Object.entries(route).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/** Follows a link within the site by hand, since in a frame with no address of its own it would lead to the parent's. */
export function followLink(event: MouseEvent): void {
  const address = (event.target as Element).closest("a")?.getAttribute("href");
  if (!address?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.hash = address;
}
