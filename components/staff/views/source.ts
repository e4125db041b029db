import { StreamLanguage } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { dialectOf, editorOf, type SourceFile } from "../../../engine/languages/mod.ts";

/** More than anyone reads here. A generated file could otherwise stall the page. */
const MOST_SHOWN = 100_000;
const LINES_ABOVE = 3;

const parsers = new Map<string | undefined, StreamLanguage<unknown>["parser"]>();

/** A file with numbered lines, scrolled to `marked`. Its language must be loaded. */
export function renderSource(file: SourceFile, marked?: number): unknown {
  return guard([file, marked], () => {
    const lines = highlight(file).map((tokens, index) => {
      return html`<div class=${index + 1 === marked ? "line marked" : "line"}>${tokens}</div>`;
    });
    const reveal = (box?: Element): void => queueMicrotask(() => box && scrollToLine(box, marked));
    return html`
      <div class="source" tabindex="0" role="group" aria-label=${file.name} ${ref(reveal)}>
        ${lines} ${file.text.length > MOST_SHOWN ? html`<p class="hint">The rest is too long to show.</p>` : ""}
      </div>
    `;
  });
}

function scrollToLine(box: Element, line = 1): void {
  const above = box.children[Math.max(0, line - 1 - LINES_ABOVE)] as HTMLElement | undefined;
  box.scrollTop = line > LINES_ABOVE + 1 ? above?.offsetTop ?? 0 : 0;
}

function highlight({ name, text }: SourceFile): TemplateResult[][] {
  const language = dialectOf(name)?.language;
  if (!parsers.has(language)) parsers.set(language, StreamLanguage.define(editorOf(name).grammar).parser);
  const shown = text.slice(0, MOST_SHOWN).trimEnd();
  const lines: TemplateResult[][] = [[]];
  const addToken = (token: string, classes: string): number =>
    lines.at(-1)!.push(html`<span class=${classes}>${token}</span>`);
  highlightCode(shown, parsers.get(language)!.parse(shown), classHighlighter, addToken, () => lines.push([]));
  return lines;
}
