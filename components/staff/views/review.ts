// One student at a time: the list, the feedback and the source, side by side.
import { html, nothing, type TemplateResult } from "lit";
import { type CompiledSubmission, type Grade, type Mark, totalOf } from "../../../engine/classroom/grading/mod.ts";
import { groupBy } from "../../../engine/classroom/submissions/mod.ts";
import type { SourceFile } from "../../../engine/languages/mod.ts";
import { type Actions, figure, icon } from "./parts.ts";
import { renderSource } from "./source.ts";

/** A file, and perhaps a line of it. */
interface Place {
  file: string;
  line?: number;
}

/** Where the teacher is among the marks. */
export class Reading {
  student?: string;
  place?: Place;
  /** Only those who failed this check are listed. */
  failing?: Mark;

  showStudent(name: string): void {
    this.student = name;
    this.place = undefined;
  }

  showPlace(place?: Place): void {
    this.place = place ?? this.place;
  }

  showFailing(check?: Mark): void {
    this.failing = check;
    this.place = undefined;
  }
}

export function renderReview(
  grades: Grade[],
  compiled: CompiledSubmission[],
  reading: Reading,
  actions: Actions,
): TemplateResult {
  const failed = grades.filter((grade) => !grade.fault && failureOf(grade, reading.failing));
  const isFiltered = reading.failing !== undefined && failed.length > 0;
  const listed = isFiltered ? failed : grades;
  const grade = listed.find(({ submission }) => submission === reading.student) ?? listed[0];
  const work = compiled[grades.indexOf(grade)];
  const place = reading.place ?? firstTrouble(grade, work, reading.failing);
  const showAll = (): void => actions.apply(() => reading.showFailing());
  return html`
    <div class="panel review">
      <nav aria-label="Students" @keydown=${moveFocus}>
        ${isFiltered
          ? html`<button class="filter" @click=${showAll}>${listed.length} who failed it · Show all</button>`
          : nothing}
        ${listed.map((each) => studentButton(each, each === grade, reading, actions))}
      </nav>
      ${renderFeedback(grade, work, reading, actions)} ${renderFiles(work.files, place, reading, actions)}
    </div>
  `;
}

/** The grade's failure of this check, or without one, its first. */
function failureOf({ checks }: Grade, check?: Mark): Mark | undefined {
  return checks.find(({ id, passed }) => !passed && (!check || id === check.id));
}

function firstTrouble(grade: Grade, work: CompiledSubmission, check?: Mark): Place | undefined {
  const failure = failureOf(grade, check);
  return placeOf(grade.fault ?? failure?.message ?? "", work, failure?.species);
}

/** The line that a message names, or else the species' own class. */
function placeOf(message: string, { files, program }: CompiledSubmission, species?: string): Place | undefined {
  for (const { name } of files.toSorted((a, b) => b.name.length - a.name.length)) {
    const line = parseInt(message.split(`${name}:`)[1]);
    if (line) return { file: name, line };
  }
  const outline = program?.outlines?.find(({ name }) => name.toLowerCase() === species);
  return outline && { file: outline.file, line: outline.line };
}

function moveFocus(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const to = { ArrowDown: from.nextElementSibling, ArrowUp: from.previousElementSibling }[event.key];
  if (!(to instanceof HTMLElement) || !to.matches(".student")) return;
  event.preventDefault();
  to.focus();
  to.click();
}

function studentButton(grade: Grade, isCurrent: boolean, reading: Reading, actions: Actions): TemplateResult {
  const { submission, score, passed, fault } = grade;
  const show = (): void => actions.apply(() => reading.showStudent(submission));
  return html`
    <button class="student" aria-current=${isCurrent} tabindex=${isCurrent ? 0 : -1} @click=${show}>
      <span>${submission}</span>
      ${fault ? icon("warning", "could not be checked") : passed ? icon("passed", "passed every check") : nothing}
      <b>${figure(score)}</b>
    </button>
  `;
}

function renderFeedback(grade: Grade, work: CompiledSubmission, reading: Reading, actions: Actions): TemplateResult {
  const { submission, score, max, late, fault, notes, checks } = grade;

  function renderCheck({ name, species, passed, message, hidden }: Mark): TemplateResult {
    const title = html`${name} ${hidden ? html`<span class="tag">hidden</span>` : nothing}`;
    if (passed) return html`<li>${icon("passed", "passed")}<span>${title}</span></li>`;
    const show = (): void => actions.apply(() => reading.showPlace(placeOf(message, work, species)));
    return html`<li>${icon("failed", "failed")}<button @click=${show}>${title}<samp>${message}</samp></button></li>`;
  }

  const sections = Array.from(groupBy(checks, ({ species }) => species), ([species, own]) => {
    const points = `${figure(totalOf(own, "score"))} of ${figure(totalOf(own, "max"))}`;
    // A species that is missing or broken fails every check in the same words.
    const isOneFault = own.length > 1 && own.every(({ passed, message }) => !passed && message === own[0].message);
    const shown = isOneFault
      ? [{ ...own[0], name: "every check", hidden: undefined }]
      : own.toSorted((a, b) => Number(a.passed) - Number(b.passed));
    return html`
      <details ?open=${own.some(({ passed }) => !passed)}>
        <summary><b>${species}</b><span>${points}</span></summary>
        <ul>${shown.map(renderCheck)}</ul>
      </details>
    `;
  });
  return html`
    <section class="feedback" aria-label="Feedback" tabindex="0">
      <header>
        <h2>${submission} ${late ? html`<span class="tag late">late</span>` : nothing}</h2>
        <b>${figure(score)} of ${figure(max)}</b>
      </header>
      ${fault ? html`<p class="bad">It could not be checked.</p><samp>${fault}</samp>` : sections}
      ${notes.map((note) => html`<p class="hint">${note}</p>`)}
    </section>
  `;
}

function renderFiles(
  files: SourceFile[],
  place: Place | undefined,
  reading: Reading,
  actions: Actions,
): TemplateResult {
  const shown = files.find(({ name }) => name === place?.file) ?? files[0];
  const tabs = files.map(({ name }) => {
    const show = (): void => actions.apply(() => reading.showPlace({ file: name }));
    return html`<button aria-pressed=${name === shown.name} @click=${show}>${name}</button>`;
  });
  return html`
    <section class="files" aria-label="Source">
      <div class="tabs">${tabs}</div>
      ${shown ? renderSource(shown, place?.line) : html`<p class="hint">There is no source to show.</p>`}
    </section>
  `;
}
