import { all, create } from "./dom.ts";

/** The parts of Pagefind's interface that are used here. Its excerpts are escaped HTML, with `<mark>`s. */
interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  debouncedSearch(query: string, options: object, wait: number): Promise<{ results: Result[] } | null>;
}
interface Result {
  data(): Promise<Hit>;
}
interface Hit {
  content: string;
  meta: { title: string };
  sub_results: { title: string; url: string; excerpt: string; locations: number[] }[];
}

/** Each hit is a download, so a long list comes in parts. */
const HITS_AT_A_TIME = 20;
const TYPING_PAUSE_MS = 80;
const LONGEST_ENDING = 5;

export function connectSearch(assets: URL): void {
  const [dialog] = all<HTMLDialogElement>("dialog.search");
  const [input] = all<HTMLInputElement>("input", dialog);
  const [status, list, more] = all("p, ul, .more", dialog);
  let loading: Promise<Pagefind> | undefined;
  let results: Result[] = [];

  async function show(count: number): Promise<void> {
    const query = input.value;
    const hits = await Promise.all(results.slice(0, count).map((result) => result.data()));
    if (query !== input.value) return;
    const found = holdsQuery(hits, query) ? results.length : 0;
    list.replaceChildren(...hits.slice(0, found).map(toItem));
    more.hidden = found <= count;
    status.textContent = query && (found === 1 ? "1 page" : `${found || "No"} pages`);
  }

  input.oninput = async () => {
    try {
      loading ??= loadPagefind(assets);
      const answer = await (await loading).debouncedSearch(input.value, {}, TYPING_PAUSE_MS);
      if (!answer) return;
      results = answer.results;
      await show(HITS_AT_A_TIME);
    } catch {
      loading = undefined;
      status.textContent = location.protocol === "file:"
        ? "Search needs a web server: a browser does not let a page on disk read the index."
        : "The search index could not be loaded.";
    }
  };
  more.onclick = async () => {
    const shown = list.children.length;
    await show(shown + HITS_AT_A_TIME);
    all("a", list)[shown]?.focus();
  };
  all(".top .find")[0].onclick = () => dialog.showModal();
  dialog.onclick = ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  };
  connectKeys(dialog, input);
}

async function loadPagefind(assets: URL): Promise<Pagefind> {
  const pagefind: Pagefind = await import(new URL("search/pagefind.js", assets).href);
  await pagefind.options({ baseUrl: new URL("..", assets).pathname });
  return pagefind;
}

/** Pagefind shortens a word that it does not know until it finds something, down to one letter. Only an ending may go. */
function holdsQuery(hits: Hit[], query: string): boolean {
  const text = plain(hits.map(({ meta, content }) => `${meta.title} ${content}`).join(" "));
  const words = plain(query).match(/[a-z]+/g) ?? [];
  return words.every((word) => text.includes(word.slice(0, Math.max(3, word.length - LONGEST_ENDING))));
}

function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

function connectKeys(dialog: HTMLDialogElement, input: HTMLInputElement): void {
  dialog.onkeydown = (event) => {
    const stops = all("input, a, .more:not([hidden])", dialog);
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) stops.at((stops.indexOf(event.target as HTMLElement) + way) % stops.length)!.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", (event) => {
    const typing = (event.composedPath()[0] as Element).closest?.("input, textarea, select, [contenteditable]");
    if (typing || event.key !== (event.ctrlKey || event.metaKey ? "k" : "/")) return;
    event.preventDefault();
    dialog.showModal();
  });
}

/** A link to the part of the page with the most matches. */
function toItem({ meta, sub_results }: Hit): HTMLElement {
  const best = sub_results.reduce((best, part) => part.locations.length > best.locations.length ? part : best);
  const title = best.title === meta.title ? meta.title : `${meta.title} › ${best.title}`;
  const excerpt = create("span", { innerHTML: best.excerpt });
  return create("li", {}, create("a", { href: best.url }, create("strong", {}, title), excerpt));
}
