import type { RunRecord } from "../../engine/mod.ts";
import { encodeReplay } from "../../engine/text/mod.ts";

/** A run as text to paste, by its form: `link`, `tag` or `iframe`. A form that is left out gives the link. */
export type Shares = Record<string, string>;

/** The address of this script, whether it is a classic script or a module. */
const SCRIPT = (globalThis.document?.currentScript as HTMLScriptElement | undefined)?.src || import.meta.url;
/** Servers refuse long queries. A longer one goes after the `#`, which they never see. */
const LONGEST_QUERY = 2000;
/** In a link to a page: the parameter that says which of its elements is meant. */
const TARGET = "critter-world";

/** The address of `embed.html`: the given one, or beside the script. */
export function embedAddress(given?: string | null): string {
  const address = given ? new URL(given, document.baseURI) : new URL("embed.html", SCRIPT || document.baseURI);
  return address.href.replace(/[?#].*/, "");
}

/** `link` is a whole address, so its quotes are already escaped. */
export function iframeFor(link: string): string {
  const source = link.replaceAll("&", "&amp;");
  const permissions = `allow="fullscreen; clipboard-write"`;
  return `<iframe src="${source}" title="critter-world" width="100%" height="860" ${permissions}></iframe>`;
}

/**
 * A run, paused at its present step, as a link, a tag and an iframe. The link opens `embed.html` where that is known
 * to be there and can run the world, and otherwise the element's own page.
 */
export async function shareRun(
  record: RunRecord,
  element: Element,
  { embed, needsPagesCode }: { embed?: string | null; needsPagesCode: boolean },
): Promise<Shares> {
  const replay = encodeReplay(record);
  const hasAddress = /^(https?|file):$/.test(location.protocol);
  const usesEmbed = !hasAddress || !needsPagesCode && (Boolean(embed) || await isEmbedBesideScript());
  const link = usesEmbed
    ? withParameters(new URL(embedAddress(embed)), `rules=${record.rules}&paused&replay=${replay}`)
    : withParameters(pageAddress(), `${TARGET}=${encodeURIComponent(nameOnPage(element))}&replay=${replay}`);
  const tag = element.localName;
  return { link, tag: `<${tag} paused replay="${replay}"></${tag}>`, iframe: iframeFor(link) };
}

/** The replay that the page's address holds for this element, if any. */
export function linkedReplay(element: Element): string | undefined {
  for (const part of [location.hash, location.search]) {
    const parameters = new URLSearchParams(part.slice(1));
    const target = parameters.get(TARGET);
    if (target) return target === nameOnPage(element) ? parameters.get("replay") ?? undefined : undefined;
  }
}

function nameOnPage(element: Element): string {
  const namesakes = (element.getRootNode() as ParentNode).querySelectorAll(CSS.escape(element.localName));
  return element.id || `${element.localName}.${[...namesakes].indexOf(element)}`;
}

/** The page's address, without the run that it may have been opened with. */
function pageAddress(): URL {
  const address = new URL(location.href);
  if (address.hash.startsWith(`#${TARGET}=`)) address.hash = "";
  if (address.searchParams.has(TARGET)) { for (const name of [TARGET, "replay"]) address.searchParams.delete(name); }
  return address;
}

function withParameters(address: URL, parameters: string): string {
  if (parameters.length > LONGEST_QUERY) address.hash = parameters;
  else address.search = address.search ? `${address.search}&${parameters}` : parameters;
  return address.href;
}

/** A page may ask only its own server. Some servers answer every address, so the text has to be right too. */
async function isEmbedBesideScript(): Promise<boolean> {
  const address = new URL(embedAddress());
  if (!address.protocol.startsWith("http") || address.origin !== location.origin) return false;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(3000) });
    return response.ok && (await response.text()).includes("world-call");
  } catch {
    return false;
  }
}
