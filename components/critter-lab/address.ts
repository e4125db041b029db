// A page's labs, and the share link in its address: `#lab=<link>&for=<which lab>`.
import { embedAddress, iframeFor } from "../viewer/share.ts";
import type { Shares } from "../viewer/views/panel.ts";

/** The labs that are in the document, each with the name of its drafts once it has one. */
const labs = new Map<Element, string | undefined>();

export function enrol(lab: Element): void {
  labs.set(lab, labs.get(lab));
}

/** A lab that is only being moved keeps its name. */
export function dismiss(lab: Element): void {
  queueMicrotask(() => lab.isConnected || labs.delete(lab));
}

/** A name for a lab's drafts that no other lab on the page has: labs that are alike are numbered. */
export function claimName(lab: Element, parts: string[]): string {
  const taken = [...labs].filter(([other]) => other !== lab && other.isConnected).map(([, name]) => name);
  const page = location.pathname.replace(/index\.html?$/, "");
  for (let number = 1;; number++) {
    const name = [page, ...parts, number].join(" ");
    if (!taken.includes(name)) return labs.set(lab, name).get(lab)!;
  }
}

function labelOf(lab: Element): string {
  return lab.id || `${[...labs.keys()].indexOf(lab) + 1}`;
}

/** The link in the page's address, if it is for this lab. One for a lab that is no longer there goes to the first. */
export function linkFor(lab: Element): string | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1)), link = parameters.get("lab"), all = [...labs.keys()];
  const target = all.find((each) => labelOf(each) === parameters.get("for")) ?? all[0];
  return target === lab && link ? link : undefined;
}

export function dropLink(): void {
  history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** A link to this very page, which has the exercise's text and checks, unless `embed` names another. */
export function shareLab(lab: Element, link: string, embed?: string | null): Shares {
  const [page] = location.href.split("#"), embedded = `${embedAddress(embed)}?lab#lab=${link}`;
  const isHere = /^(http|file)/.test(page) && (!embed || embedAddress(embed) === page.split("?")[0]);
  const label = labelOf(lab), which = label === "1" ? "" : `&for=${encodeURIComponent(label)}`;
  return {
    link: isHere ? `${page}#lab=${link}${which}` : embedded,
    tag: `<critter-lab paused replay="${link}"></critter-lab>`,
    iframe: iframeFor(embedded),
  };
}
