import { html, nothing, type TemplateResult } from "lit";
import type { CheckResult } from "../../../engine/classroom/checks/data/mod.ts";
import { capitalized, type Problem } from "../../../engine/languages/mod.ts";
import type { CheckRun } from "../running/check-run.ts";
import { icon } from "./icons.ts";
import { placeButton, printedLines } from "./problems.ts";
import { amount } from "./words.ts";

export interface CheckActions {
  reveal(problem: Problem): void;
  showSituation(result: CheckResult): void;
}

/** The words on the checks' tab. */
export function checksBadge({ results, total, isDone }: CheckRun, isStale: boolean): unknown {
  if (isStale) return html`<span class="badge">out of date</span>`;
  if (!total) return nothing;
  const passes = results.filter(({ passed }) => passed).length;
  return html`<span class="badge ${isDone ? toneOf(results) : ""}">${passes} / ${total}</span>`;
}

/** Once the code has changed, no pass is vouched for. The failures stay, to work from. */
export function checksPanel(run: CheckRun, isStale: boolean, actions: CheckActions): TemplateResult {
  const { results, printout: { lines } } = run;
  const failures = results.filter(({ passed }) => !passed);
  const passes = isStale ? [] : results.filter(({ passed }) => passed);
  const namesSpecies = results.some(({ species }) => species !== results[0].species);
  const verdict = isStale ? "The code has changed. Check it again." : verdictOf(run, failures.length);
  const printed = html`
    <details open>
      <summary>Printed during the checks: ${amount(lines.length, "line")}</summary>
      ${printedLines(lines)}
    </details>
  `;
  return html`
    <div class="checks ${isStale ? "stale" : ""}">
      <p class="verdict ${run.isDone && !isStale ? toneOf(results) : ""}"><b role="status">${verdict}</b></p>
      ${run.total === 0 ? html`<p class="why">${whyNone(run)}</p>` : nothing}
      <ul>${[...failures, ...passes].map((result) => resultRow(result, namesSpecies, actions))}</ul>
      ${lines.length ? printed : nothing}
    </div>
  `;
}

function verdictOf({ total, isDone }: CheckRun, failures: number): string {
  if (!isDone) return "Checking…";
  if (!total) return "Nothing to check";
  if (total === 1) return failures ? "The check failed" : "The check passed";
  return failures ? `${failures} of ${total} checks failed` : `All ${total} checks passed`;
}

function whyNone({ checkable }: CheckRun): string {
  if (!checkable.length) return "This world has no checks.";
  const names = checkable.map(capitalized).join(", ");
  return `The checks compare a class with the stock species of its name: ${names}. To test one of your own, press Spar.`;
}

function toneOf(results: readonly CheckResult[]): string {
  if (!results.length) return "";
  return results.every(({ passed }) => passed) ? "passed" : "failed";
}

function resultRow(result: CheckResult, namesSpecies: boolean, actions: CheckActions): TemplateResult {
  const { species, name, passed, message, problem, replay } = result;
  const tone = passed ? "passed" : "failed";
  const why = html`<p class="why">${problem?.message ?? message} ${placeButton(problem, actions.reveal)}</p>`;
  const show = html`<button class="small" @click=${() => actions.showSituation(result)}>${
    icon("run")
  } Show me</button>`;
  return html`
    <li class=${tone}>
      <i role="img" aria-label=${tone}>${icon(passed ? "check" : "cross")}</i>
      <div>
        <p>${namesSpecies ? `${capitalized(species)}: ${name}` : capitalized(name)}</p>
        ${passed ? nothing : why}
      </div>
      ${replay?.moments.length ? show : nothing}
    </li>
  `;
}
