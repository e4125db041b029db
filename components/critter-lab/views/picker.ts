import { html, type TemplateResult } from "lit";
import { capitalized, DIALECTS } from "../../../engine/languages/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import type { Choice } from "../page/choice.ts";

/** The playground's choice of world and language. */
export function picker(choice: Choice, pick: (choice: Choice) => void): TemplateResult {
  const list = (
    key: keyof Choice,
    title: string,
    options: readonly { name: string; label: string }[],
  ): TemplateResult => {
    const choose = (event: Event): void => pick({ ...choice, [key]: (event.target as HTMLSelectElement).value });
    return html`
      <select aria-label=${title} title=${title} @change=${choose}>
        ${options.map(({ name, label }) =>
          html`<option value=${name} .selected=${name === choice[key]}>${label}</option>`
        )}
      </select>
    `;
  };
  const stockWorlds = Object.keys(worlds).map((name) => ({ name, label: capitalized(name) }));
  return html`<div class="row picker">${list("rules", "World", stockWorlds)}${
    list("language", "Language", DIALECTS)
  }</div>`;
}
