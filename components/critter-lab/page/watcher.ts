import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { SourceFile } from "../../../engine/languages/mod.ts";
import type { LabMatch } from "../match.ts";
import { addLab, dropLink, linkFor, removeLab } from "./address.ts";
import { ChildReader } from "./children.ts";
import { keepChoiceInTab, recallChoice } from "./choice.ts";
import type { ExerciseSources } from "./exercise.ts";

/** A lab's element, with the properties that decide what it opens. */
export interface LabHost extends ReactiveControllerHost, HTMLElement {
  rules?: unknown;
  replay?: unknown;
  language?: string | null;
  src?: string | null;
  checks?: string | null;
  draft?: string | null;
  readonly?: boolean;
  hideEditor?: boolean;
  picker?: boolean;
  starter?: readonly SourceFile[];
  match?: LabMatch;
}

/** Watches all that decides a lab's exercise: some attributes, its children and the page's address. */
export class PageWatcher implements ReactiveController {
  /** Resolves once the parser has added all children. */
  readonly parsed: Promise<void>;
  readonly #host: LabHost;
  readonly #onChange: () => void;
  readonly #observer: MutationObserver;
  readonly #children: ChildReader;
  /** What was last taken: the properties as they were, the match, and the sources as JSON. */
  #taken = { values: [] as unknown[], match: undefined as LabMatch | undefined, text: "" };
  /** It stays when the reader follows a link within the page. */
  #link?: string;
  #hasRecalledChoice = false;

  constructor(host: LabHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#observer = new MutationObserver(onChange);
    this.#children = new ChildReader(host);
    this.parsed = documentParsed().then(onChange);
    host.addController(this);
  }

  hostConnected(): void {
    // A match takes no link, and must not change the numbers of the page's labs.
    if (!this.#host.match) addLab(this.#host);
    // Now, before a site's navigation can strip the children's attributes.
    this.#children.read();
    this.#observer.observe(this.#host, { childList: true, subtree: true, characterData: true });
    addEventListener("hashchange", this.#onChange);
    queueMicrotask(this.#onChange);
  }

  hostDisconnected(): void {
    removeLab(this.#host);
    this.#observer.disconnect();
    removeEventListener("hashchange", this.#onChange);
  }

  forgetLink(): void {
    if (this.#link) dropLink();
    this.#link = undefined;
  }

  /** Whether a property that matters has changed since the last `take`. This is quick enough for every frame. */
  get hasNewProperties(): boolean {
    return this.#values().some((value, index) => value !== this.#taken.values[index]);
  }

  /** The sources, if they differ from those last taken. */
  take(): ExerciseSources | undefined {
    const host = this.#host;
    if (!host.isConnected || document.readyState === "loading") return undefined;
    if (host.picker && !this.#hasRecalledChoice) this.#recallChoice();
    this.#takeLink();
    const sources = this.#read();
    const text = JSON.stringify(sources);
    const isNew = text !== this.#taken.text || host.match !== this.#taken.match;
    this.#taken = { values: this.#values(), match: host.match, text };
    return isNew ? sources : undefined;
  }

  #takeLink(): void {
    const link = linkFor(this.#host);
    if (!link || link === this.#link) return;
    this.#link = link;
    // From within a frame, this would scroll the page around it too.
    if (self === top) requestAnimationFrame(() => this.#host.scrollIntoView({ block: "nearest" }));
  }

  #values(): unknown[] {
    const { match, rules, replay, language, src, checks, starter, draft, id, readonly, hideEditor, picker } =
      this.#host;
    return [match, rules, replay, language, src, checks, starter, draft, id, readonly, hideEditor, picker];
  }

  #read(): ExerciseSources {
    const { rules, replay, language, src, checks, starter, draft, id, readonly, hideEditor, picker } = this.#host;
    const children = this.#children.read();
    return {
      attributes: { rules, replay, language, src, checks },
      inline: starter ? { ...children, starter } : children,
      link: this.#link,
      name: draft || id,
      keepsDrafts: !readonly && !hideEditor,
      hasPicker: !!picker,
    };
  }

  #recallChoice(): void {
    const choice = recallChoice();
    this.#hasRecalledChoice = true;
    if (!choice) return;
    Object.assign(this.#host, choice);
    keepChoiceInTab(choice);
  }
}

function documentParsed(): Promise<void> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("readystatechange", () => resolve(), { once: true }));
}
