import type { ReactiveController } from "lit";
import { dropLink, linkFor } from "./address.ts";
import type { CritterLabElement } from "./critter-lab.ts";
import { readInline } from "./files.ts";
import type { Sources } from "./project.ts";

/** Watches all that decides a lab's project: some attributes, its `<script>` children and the page's address. */
export class SourceWatcher implements ReactiveController {
  /** Resolves once the parser has added all children. */
  readonly parsed: Promise<unknown>;
  readonly #host: CritterLabElement;
  readonly #onChange: () => void;
  readonly #observer: MutationObserver;
  #values: unknown[] = [];
  #text = "";
  #link?: string;

  constructor(host: CritterLabElement, onChange: () => void) {
    (this.#host = host).addController(this);
    this.#onChange = onChange;
    this.#observer = new MutationObserver(onChange);
    this.parsed = new Promise<unknown>((resolve) => {
      if (document.readyState !== "loading") resolve(null);
      else document.addEventListener("readystatechange", resolve, { once: true });
    }).then(onChange);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { childList: true, subtree: true, characterData: true });
    addEventListener("hashchange", this.#onChange);
    queueMicrotask(this.#onChange);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    removeEventListener("hashchange", this.#onChange);
  }

  forgetLink(): void {
    dropLink();
    this.#link = undefined;
  }

  /** The sources, if they differ from those last taken. Unless `thoroughly`, it only compares the properties. */
  take(thoroughly: boolean): Sources | undefined {
    const host = this.#host, { rules, replay, language, src, checks, starter, match } = host;
    if (!host.isConnected || document.readyState === "loading") return;
    const name = host.draft || host.id, keepsDrafts = !host.readonly && !host.hideEditor;
    const values = [match, rules, replay, language, src, checks, starter, name, keepsDrafts], last = this.#values;
    if (!thoroughly && values.every((value, index) => value === last[index])) return;
    const sources: Sources = {
      ...{ rules, replay, language, src, checks, name, keepsDrafts },
      starter: starter ?? readInline(host, "text/critter"),
      inlineChecks: readInline(host, "text/critter-checks"),
      // It stays when the reader follows a link within the page.
      link: this.#link = linkFor(host) ?? this.#link,
    };
    const text = JSON.stringify(sources), isNew = text !== this.#text || match !== last[0];
    this.#values = values;
    this.#text = text;
    return isNew ? sources : undefined;
  }
}
