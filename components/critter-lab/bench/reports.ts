// What is under the editor: problems, the checks' results and the console.
import { html, nothing, type TemplateResult } from "lit";
import type { CheckResult, Problem } from "../../../engine/languages/program.ts";
import { capitalized } from "../../../engine/languages/spelling.ts";
import type { CheckReport, Desk } from "../desk.ts";
import type { Printout } from "../printout.ts";
import type { Bench } from "./bench.ts";
import { icon } from "./icons.ts";

export function reports(bench: Bench, desk: Desk): TemplateResult {
  const { problems, report } = desk, { printout } = bench.lab;
  const isEmpty = !problems.length && !report && !printout.lines.length;
  return html`
    <div part="reports" role="group" aria-label="Results" tabindex=${isEmpty ? nothing : 0}>
      <div role="alert">${problems.map((problem) => problemCard(bench, problem))}</div>
      ${report && checkList(bench, desk, report)} ${printout.lines.length ? printed(printout) : nothing}
    </div>
  `;
}

function problemCard(bench: Bench, problem: Problem): TemplateResult {
  const { severity, message, species, step } = problem, { host } = bench.lab;
  const stepBack = (): void => {
    host.pause();
    host.seek(step! - 1);
  };
  const facts = [species, species && step !== undefined ? `step ${step}` : ""].filter(Boolean).join(", ");
  return html`
    <div class="problem ${severity}">
      ${icon(severity)}
      <div>
        <p>${message}</p>
        <p class="where">
          ${place(bench, problem)} <span>${facts}</span>
          ${step ? html`<button @click=${stepBack}>Go to the step before</button>` : nothing}
        </p>
      </div>
    </div>
  `;
}

function place(bench: Bench, problem?: Problem): unknown {
  if (!problem?.file) return nothing;
  const { file, line } = problem;
  return html`<button class="link" @click=${() => bench.reveal(problem, true)}>${file}${
    line ? `, line ${line}` : ""
  }</button>`;
}

function checkList(bench: Bench, desk: Desk, { results, total, checkable = [] }: CheckReport): TemplateResult {
  const failures = results.filter(({ passed }) => !passed), isDone = results.length === total;
  const hasSeveral = results.some(({ species }) => species !== results[0].species);
  const row = ({ species, name, passed, message, problem }: CheckResult): TemplateResult =>
    html`
      <li class=${passed ? "passed" : "failed"}>
        <i role="img" aria-label=${passed ? "passed" : "failed"}>${icon(passed ? "check" : "cross")}</i>
        <div>
          <p>${hasSeveral ? `${capitalized(species)}: ${name}` : capitalized(name)}</p>
          ${passed ? nothing : html`<p class="why">${problem?.message ?? message} ${place(bench, problem)}</p>`}
        </div>
      </li>
    `;
  const dismiss = (): void => {
    desk.report = undefined;
    bench.open(undefined, ".primary");
    bench.requestUpdate();
  };
  const stock = checkable.map(capitalized).join(", ");
  const verdict = !total
    ? "Nothing to check"
    : failures.length
    ? `${failures.length} of ${total} checks failed`
    : `All ${total} checks passed`;
  return html`
    <div class="checks">
      <div class="title">
        <b role="status">${isDone ? verdict : "Checking…"}</b>
        <button class="quiet square" aria-label="Close the checks" @click=${dismiss}>${icon("cross")}</button>
      </div>
      ${total === 0
        ? html`<p class="why">The checks compare a class with the stock species of its name: ${stock}.</p>`
        : html`<ul>${[...failures, ...results.filter(({ passed }) => passed)].map(row)}</ul>`}
    </div>
  `;
}

function printed({ lines }: Printout): TemplateResult {
  const row = ({ step, text }: Printout["lines"][number], index: number): TemplateResult =>
    html`<span>${step === lines[index - 1]?.step ? "" : `step ${step}`}</span><samp>${text}</samp>`;
  // In a reversed column, the scroll position stays at the end as lines come.
  return html`
    <details open>
      <summary class="title"><b>Console</b> <span>${lines.length} ${lines.length > 1 ? "lines" : "line"}</span>${icon(
        "more",
      )}</summary>
      <div class="console" role="group" aria-label="Console" tabindex="0">
        <div>${lines.map(row)}</div>
      </div>
    </details>
  `;
}
