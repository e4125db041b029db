import { html, nothing, type TemplateResult } from "lit";
import { summary } from "../files.ts";
import { linkTo } from "../route.ts";

export interface Page {
  /** What stands before the tournament's name in the window's title. */
  title?: string;
  content: unknown;
}

/** "**3** seeds". */
export function amount(count: number, one: string, many = `${one}s`): TemplateResult {
  return html`<b>${count.toLocaleString("en")}</b> ${count === 1 ? one : many}`;
}

export function warning(text?: string | null): unknown {
  return text ? html`<p class="fault">${text}</p>` : nothing;
}

export function nameLink(name: string): TemplateResult {
  return html`<a href=${linkTo({ submission: name })}>${name}</a>`;
}

export function entrantLink(entrant: number): TemplateResult {
  return nameLink(summary.names[entrant]);
}

/** The top of a page: a small line, the heading, and a row of facts. */
export function header(above: unknown, heading: unknown, facts: unknown[], fault?: string | null): TemplateResult {
  const items = facts.map((fact) => html`<li>${fact}</li>`);
  return html`
    <header>
      <p class="kicker">${above}</p>
      <h1 tabindex="-1">${heading}</h1>
      <ul class="facts">${items}</ul>
      ${warning(fault)}
    </header>
  `;
}
