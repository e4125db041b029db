// The playground's choice of world and language.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capitalized } from "../../../engine/languages/spelling.ts";
import { worlds } from "../../../engine/mod.ts";
import type { CritterLabElement } from "../critter-lab.ts";
import { languageName } from "../files.ts";
import { loadJava } from "../java/loader.ts";
import type { Bench } from "./bench.ts";

const LANGUAGES = { javascript: "JavaScript", typescript: "TypeScript", java: "Java" };

function storageKey(): string {
  return `critter-lab-pick:${location.pathname}`;
}

/** Goes back to the last choice, so that a reload shows the draft that was in use. */
export function recallPick(host: CritterLabElement): void {
  try {
    const [rules, language] = host.picker && localStorage.getItem(storageKey())?.split(" ") || [];
    if (Object.hasOwn(worlds, rules)) Object.assign(host, { rules, language });
  } catch {
    // The lab says so where storage is blocked.
  }
}

export function picker({ lab }: Bench): TemplateResult {
  const { host, desk } = lab, rules = desk?.project.rules ?? `${host.rules}`;
  const language = desk ? languageName(desk.project.starter) : host.language ?? "javascript";
  const pick = async (rules: string, language: string): Promise<void> => {
    const lacksJava = language === "java" && !await loadJava().then(({ javaStarters }) => javaStarters[rules], () => 1);
    Object.assign(host, { rules, language: lacksJava ? "javascript" : language });
    lab.leaveLink();
    if (lacksJava) {
      host.ready.then(() => lab.desk?.workspace.tell({ text: `The ${rules} takes no Java, so this is JavaScript.` }));
    }
    try {
      localStorage.setItem(storageKey(), `${rules} ${host.language}`);
    } catch {
      // As above.
    }
  };
  const list = (label: string, choices: string[][], chosen: string, choose: (value: string) => void): TemplateResult =>
    html`
      <label>
        <span>${label}</span>
        <select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
          ${choices.map(([value, text]) =>
            html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`
          )}
        </select>
      </label>
    `;
  return html`
    <div class="picker">
      ${list("World", Object.keys(worlds).map((name) => [name, capitalized(name)]), rules, (to) => pick(to, language))}
      ${list("Language", Object.entries(LANGUAGES), language, (to) => pick(rules, to))}
    </div>
  `;
}
