import { html, type TemplateResult } from "lit";
import { button, type Choice, chooser, type Offers, present } from "./buttons.ts";
import type { Say } from "./labels.ts";

/** What was last shared, and whether the clipboard took it. */
export interface Snippet {
  text: string;
  isCopied: boolean;
}

export interface MenuValues {
  say: Say;
  offers: Offers;
  isOpen: boolean;
  tool: Choice;
  view: Choice;
  /** Whose heat is shown, while the view is the heat map. */
  heatOf?: Choice;
  /** The species that get their +10 here. */
  addable: readonly string[];
  snippet?: Snippet;
  onZoom(factor: number): void;
  onFullScreen(): void;
  onNextSeed(): void;
  onClear(): void;
  onCopy(form: string): void;
  onSaveTable(): void;
  onSavePicture(): void;
  onAdd(species: string): void;
}

/** The rarer controls, in groups. */
export function menu(values: MenuValues): TemplateResult {
  const { say, offers, tool, view, heatOf, addable, snippet } = values;
  const group = (label: string, ...buttons: unknown[]): TemplateResult => {
    const content = [html`<span>${say(label)}</span>`, present(...buttons)];
    return html`<div class=${label} role="group" aria-label=${say(label)}>${content}</div>`;
  };
  const copyButton = (form: string): TemplateResult => button(say, form, () => values.onCopy(form.toLowerCase()));
  const addButton = (species: string): TemplateResult => {
    const label = `+10 ${say(species)}`;
    return html`<button part="button" aria-label=${label} @click=${() => values.onAdd(species)}>${label}</button>`;
  };
  const groups = present(
    offers("tools") && tool.values.length > 1 && chooser(say, "Tool", tool),
    offers("tools") && chooser(say, "View", view),
    offers("tools") && heatOf && chooser(say, "Of", heatOf),
    offers("zoom") && group(
      "Zoom",
      button(say, "Zoom out", () => values.onZoom(0.5)),
      button(say, "Zoom in", () => values.onZoom(2)),
      document.fullscreenEnabled && button(say, "Full screen", values.onFullScreen),
    ),
    offers("seed", "clear") && group(
      "World",
      offers("seed") && button(say, "Next seed", values.onNextSeed),
      offers("clear") && button(say, "Clear", values.onClear),
    ),
    offers("share") && group("Copy", ...["Link", "Tag", "Iframe"].map(copyButton)),
    offers("export") && group("Save", button(say, "CSV", values.onSaveTable), button(say, "PNG", values.onSavePicture)),
    offers("add") && addable.length > 0 && group("Add", ...addable.map(addButton)),
    snippet && snippetField(snippet, say),
  );
  return html`<div part="menu" ?hidden=${!values.isOpen}>${groups}</div>`;
}

/** The text is shown too, as a frame or a page without HTTPS may be denied the clipboard. */
function snippetField({ text, isCopied }: Snippet, say: Say): TemplateResult {
  const label = say(isCopied ? "Copied" : "Copy this");
  return html`<label class="snippet"><span>${label}</span><input readonly .value=${text}></label>`;
}
