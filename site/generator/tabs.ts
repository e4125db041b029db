import { DIALECTS } from "../../engine/languages/mod.ts";
import { escape } from "./escape.ts";

/** The label of each language's tab, by the ending of its files. The stock species' own language comes first. */
export const TABS: Readonly<Record<string, string>> = {
  ts: "TypeScript",
  ...Object.fromEntries(DIALECTS.map(({ ending, label }) => [ending.slice(1), label])),
};

/** The attributes of one language's version of something. The theme makes tabs of such siblings. */
export function versionIn(ending: string): string {
  return `data-in="${escape(ending)}" data-label="${escape(TABS[ending] ?? ending)}"`;
}
