import { all, create } from "./dom.ts";

/** The parts of Pagefind's interface that are used here. Its excerpts are escaped HTML, with `<mark>`s. */
interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  debouncedSearch(
    query: string,
    options: object,
    wait: number,
  ): Promise<{ results: { data(): Promise<Hit> }[] } | null>;
}
interface Hit {
  meta: { title: string };
  sub_results: { title: string; url: string; excerpt: string; locations: number[] }[];
}

const MOST_SHOWN = 8;

export function connectSearch(assets: URL): void {
  const [dialog] = all<HTMLDialogElement>("dialog.search"), [input] = all<HTMLInputElement>("input", dialog);
  const [status, list] = all("p, ul", dialog);
  let loading: Promise<Pagefind> | undefined;

  async function load(): Promise<Pagefind> {
    const pagefind: Pagefind = await import(new URL("search/pagefind.js", assets).href);
    await pagefind.options({ baseUrl: new URL("..", assets).pathname });
    return pagefind;
  }

  input.oninput = async () => {
    const query = input.value;
    try {
      const found = await (await (loading ??= load())).debouncedSearch(query, {}, 80);
      const hits = await Promise.all(found?.results.slice(0, MOST_SHOWN).map((result) => result.data()) ?? []);
      if (!found || query !== input.value) return;
      list.replaceChildren(...hits.map(toItem));
      const count = found.results.length;
      status.textContent = query && (count === 1 ? "1 page" : `${count || "No"} pages`);
    } catch {
      loading = undefined;
      status.textContent = location.protocol === "file:"
        ? "Search needs a web server: a browser does not let a page on disk read the index."
        : "The search index could not be loaded.";
    }
  };
  all(".top .find")[0].onclick = () => dialog.showModal();
  dialog.onclick = ({ target }) => (target === dialog || (target as Element).closest("a")) && dialog.close();
  dialog.onkeydown = (event) => {
    const stops = all("input, a", dialog), way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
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
