import { html, nothing, type TemplateResult } from "lit";

/** "**3** seeds". */
export function amount(count: number, one: string, many = `${one}s`): TemplateResult {
  const number = count.toLocaleString("en"), noun = count === 1 ? one : many;
  return html`<b>${number}</b> ${noun}`;
}

export function warning(text?: string | null): unknown {
  return text ? html`<p class="fault">${text}</p>` : nothing;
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
