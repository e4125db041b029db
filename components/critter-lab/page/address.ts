// A page's labs, and the share link in its address: `#lab=<link>&for=<which lab>`.
import { embedAddress, iframeFor, type Shares } from "../../viewer/mod.ts";

/** The labs that are in the document, each with the name of its drafts once it has one. */
const labs = new Map<Element, string | undefined>();

export function addLab(lab: Element): void {
  labs.set(lab, labs.get(lab));
}

/** A lab that is only being moved keeps its name. */
export function removeLab(lab: Element): void {
  queueMicrotask(() => {
    if (!lab.isConnected) labs.delete(lab);
  });
}

/** A name for a lab's drafts that no other lab on the page has: labs that are alike are numbered. */
export function claimName(lab: Element, parts: string[]): string {
  const taken = [...labs].filter(([other]) => other !== lab && other.isConnected).map(([, name]) => name);
  const stem = [location.pathname.replace(/index\.html?$/, ""), ...parts].join(" ");
  let number = 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  labs.set(lab, `${stem} ${number}`);
  return `${stem} ${number}`;
}

/** The link in the page's address, if it is for this lab. */
export function linkFor(lab: Element): string | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1));
  if (addressee(parameters.get("for") ?? "1") !== lab) return undefined;
  return parameters.get("lab") || undefined;
}

export function dropLink(): void {
  history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** A link to this very page, which has the exercise's text, unless `embed` names another. */
export function shareLab(lab: Element, link: string, embed?: string | null): Shares {
  const [page] = location.href.split("#");
  const embedded = `${embedAddress(embed)}?lab#lab=${link}`;
  const opensHere = /^(http|file)/.test(page) && (!embed || embedAddress(embed) === page.split("?")[0]);
  const label = labelOf(lab);
  const which = label === "1" ? "" : `&for=${encodeURIComponent(label)}`;
  return {
    link: opensHere ? `${page}#lab=${link}${which}` : embedded,
    tag: `<critter-lab paused replay="${link}"></critter-lab>`,
    iframe: iframeFor(embedded),
  };
}

function labelOf(lab: Element): string {
  return lab.id || `${[...labs.keys()].indexOf(lab) + 1}`;
}

/** A link for a lab that is no longer there goes to the first, unless their ids say that it is another exercise. */
function addressee(label: string): Element | undefined {
  const all = [...labs.keys()];
  const [first] = all;
  const isForAnother = first?.id && !/^\d+$/.test(label);
  return all.find((lab) => labelOf(lab) === label) ?? (isForAnother ? undefined : first);
}
