import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../../engine/languages/mod.ts";
import type { PrintedLine } from "../running/printout.ts";
import { icon } from "./icons.ts";

export interface ProblemActions {
  /** Puts the cursor there. */
  reveal(problem: Problem): void;
  pauseAt(step: number): void;
}

export function problemCard(problem: Problem, { reveal, pauseAt }: ProblemActions): TemplateResult {
  const { severity, message, species, step } = problem;
  const facts = species && step !== undefined ? `${species}, step ${step}` : species;
  const stepBack = step
    ? html`<button class="small push" @click=${() => pauseAt(step - 1)}>Go to the step before</button>`
    : nothing;
  return html`
    <div class="problem ${severity}">
      ${icon(severity)}
      <div>
        <p>${message}</p>
        <p class="row where">${placeButton(problem, reveal)} <span class="muted">${facts}</span> ${stepBack}</p>
      </div>
    </div>
  `;
}

/** A problem's file and line. */
export function placeButton(problem: Problem | undefined, reveal: ProblemActions["reveal"]): unknown {
  if (!problem?.file) return nothing;
  const place = problem.line ? `${problem.file}, line ${problem.line}` : problem.file;
  return html`<button class="place" @click=${() => reveal(problem)}>${place}</button>`;
}

export function printedLines(lines: readonly PrintedLine[]): TemplateResult {
  const row = ({ step, text }: PrintedLine, index: number): TemplateResult => {
    const label = step === lines[index - 1]?.step ? "" : `step ${step}`;
    return html`<span class="muted">${label}</span><samp>${text}</samp>`;
  };
  return html`<div class="printout">${lines.map(row)}</div>`;
}
