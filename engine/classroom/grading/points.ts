// What each check is worth, and which are hidden.
import { checkId, type CheckTitle } from "../checks/data/mod.ts";
import { roundPoints } from "./grade.ts";
import { type Located, refuseAt, refuseWord, type Scheme } from "./scheme.ts";

export interface WeighedCheck extends CheckTitle {
  max: number;
  isHidden: boolean;
  /** Whether it is hand-written, in a file that students get. */
  isInOpenFile: boolean;
}

const DEFAULT_POINTS = 1;

/**
 * A species' points are shared equally among those of its checks that have none of their own.
 * @param open The hand-written checks whose files students get. The other hand-written ones are hidden.
 */
export function weighChecks(
  titles: CheckTitle[],
  { points = [], hidden = [] }: Scheme,
  open: CheckTitle[],
): WeighedCheck[] {
  const worth = new Map<CheckTitle, number>();
  const isTotal = ({ value }: Located<string>): boolean =>
    titles.some(({ species }) => species === value.toLowerCase());
  for (const entry of points.filter((each) => !isTotal(each))) {
    for (const title of select(titles, entry)) worth.set(title, entry.points);
  }
  for (const total of points.filter(isTotal)) {
    const own = select(titles, total);
    const sharing = own.filter((title) => !worth.has(title));
    const given = own.reduce((sum, title) => sum + (worth.get(title) ?? 0), 0);
    const left = roundPoints(total.points - given);
    if (left < 0 || (left > 0 && !sharing.length)) {
      refuseAt(total, `${total.value} has ${total.points} points, but its checks have ${roundPoints(given)}`);
    }
    for (const title of sharing) worth.set(title, left / sharing.length);
  }
  const named = new Set(hidden.flatMap((selector) => select(titles, selector)));
  return titles.map((title) => {
    const isWritten = title.kind === "written";
    const isInOpenFile = isWritten &&
      open.some(({ species, name }) => species === title.species && name === title.name);
    const isHidden = named.has(title) || (isWritten && !isInOpenFile);
    return { ...title, max: worth.get(title) ?? DEFAULT_POINTS, isHidden, isInOpenFile };
  });
}

/** The checks that "bird", "bird.moves" or "bird: the name of a check" stands for. */
function select(titles: CheckTitle[], selector: Located<string>): CheckTitle[] {
  const [, species, key] = /^([^.:]*)[.:]?(.*)$/s.exec(selector.value)!;
  const own = titles.filter((title) => title.species === species.trim().toLowerCase());
  const wanted = checkId(species.trim(), key);
  const byId = key ? own.filter(({ id }) => id === wanted) : own;
  const found = byId.length ? byId : own.filter((title) => checkId(title.species, title.name) === wanted);
  if (found.length) return found;
  if (own.length) refuseWord(selector, "a check", own.map(({ id }) => id));
  const marked = [...new Set(titles.map((title) => title.species))];
  refuseWord({ ...selector, value: species }, "a species that is marked", marked);
}
