import type { RunRecord } from "../../engine/mod.ts";
import { encodeReplay } from "../../engine/text/mod.ts";
import type { Shares } from "./views/panel.ts";

/** The address of this script, whether it is a classic script or a module. */
const SCRIPT = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src || import.meta.url;
/** Servers refuse long queries. A longer one goes after the `#`, which they never see. */
const LONGEST_QUERY = 2000;

/** The address of `embed.html`: the given one, or beside the script. */
export function embedAddress(given?: string | null): string {
  return new URL(given || "embed.html", !given && SCRIPT || document.baseURI).href.replace(/[?#].*/, "");
}

/** `link` is a whole address, so its quotes are already escaped. */
export function iframeFor(link: string): string {
  const source = link.replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="critter-world" width="100%" height="860" allow="fullscreen"></iframe>`;
}

/** A run, paused at its present step, as a link, a tag and an iframe. */
export function shareRun(record: RunRecord, tag: string, embed?: string | null): Shares {
  const replay = encodeReplay(record), query = `rules=${record.rules}&paused&replay=${replay}`;
  const link = embedAddress(embed) + (query.length > LONGEST_QUERY ? "#" : "?") + query;
  return { link, tag: `<${tag} paused replay="${replay}"></${tag}>`, iframe: iframeFor(link) };
}
