// Step 2: the class's marks, and the files that they are saved in.
import { html, nothing, type TemplateResult } from "lit";
import { describeGradebook, type Grade, gradeFiles } from "../../../engine/classroom/grading/mod.ts";
import { counted } from "../../../engine/classroom/report/mod.ts";
import { type Entry, isFolder, writeZip } from "../../../engine/classroom/submissions/mod.ts";
import { capitalized } from "../../../engine/languages/mod.ts";
import { download } from "../browser/files.ts";
import type { Classroom } from "../state/classroom.ts";
import type { Marks } from "../state/marks.ts";
import { type Actions, chooser, figure, icon, valueOf } from "./parts.ts";
import { type Reading, renderReview } from "./review.ts";

const BANDS = 10;
const MOST_STUMBLES = 5;

export function renderMarks(marks: Marks, classroom: Classroom, reading: Reading, actions: Actions): TemplateResult {
  const { grades } = marks;
  if (!grades) return renderInvitation(marks, classroom, actions);
  const files = (): ReturnType<typeof gradeFiles> => gradeFiles(grades, marks.fillGradebook().filled);
  const saveAll = (): void => actions.run("Saving", async () => download("marks.zip", await writeZip(files())));
  const saveTable = (): void => download("grades.csv", files().get("grades.csv")!);
  return html`
    <div class="heading">
      <h1>Marks</h1>
      ${speciesChoice(marks, actions)}
      <div class="row end">
        <button id="save-grades" @click=${saveTable}>${icon("save")} Spreadsheet</button>
        <button id="save-marks" class="primary" ?disabled=${actions.isBusy} @click=${saveAll}>
          ${icon("save")} Marks and feedback
        </button>
      </div>
    </div>
    <div class="cards">${spreadCard(grades)} ${stumblesCard(marks, reading, actions)} ${gradebookCard(
      marks,
      actions,
    )}</div>
    ${renderReview(grades, classroom.compiled, reading, actions)}
  `;
}

function renderInvitation(marks: Marks, classroom: Classroom, actions: Actions): TemplateResult {
  const { submissions, assignment, materials, world } = classroom;
  const usual = materials.solution ? "your solution" : `the rules of the ${world.profile.name}'s lesson`;
  const start = (): void => actions.run("Marking", (watch) => marks.mark(watch));
  return html`
    <section class="panel invitation">
      <h1>Marks</h1>
      <p>Each student's critters are checked against ${assignment ? "your assignment" : usual}.</p>
      <button id="mark" class="primary large" ?disabled=${actions.isBusy} @click=${start}>
        Mark ${counted(submissions.length, "student")}
      </button>
    </section>
  `;
}

/** A teacher may have set only some of the lesson's species. */
function speciesChoice(marks: Marks, actions: Actions): TemplateResult | typeof nothing {
  const { species, skipped } = marks;
  if (species.length < 2) return nothing;
  const boxes = species.map((name) => {
    const isMarked = !skipped.includes(name);
    const isLast = isMarked && skipped.length === species.length - 1;
    function toggle(event: Event): void {
      // The box shows what the marks are for, so it changes only when they have.
      event.preventDefault();
      const others = isMarked ? [...skipped, name] : skipped.filter((each) => each !== name);
      setTimeout(() => actions.run("Marking", (watch) => marks.mark(watch, others)));
    }
    return html`
      <label>
        <input type="checkbox" value=${name} .checked=${isMarked} ?disabled=${actions.isBusy ||
          isLast} @click=${toggle}>
        ${name}
      </label>
    `;
  });
  return html`<div class="row species" role="group" aria-label="The species that count">${boxes}</div>`;
}

function spreadCard(grades: Grade[]): TemplateResult {
  const [{ max }] = grades;
  const mean = grades.reduce((sum, { score }) => sum + score, 0) / grades.length;
  const bands = Array.from({ length: BANDS + 1 }, () => 0);
  for (const { score } of grades) bands[Math.floor(max ? score / max * BANDS : 0)]++;
  const most = Math.max(...bands);
  const spoken = bands.flatMap((count, band) => count ? `${count} from ${band * 100 / BANDS}%` : []).join(", ");
  const unchecked = grades.filter(({ fault }) => fault).length;
  return html`
    <section class="panel card">
      <h2>The class</h2>
      <p class="value">${mean.toFixed(1)} <span>of ${figure(max)} on average</span></p>
      <div class="histogram" role="img" aria-label=${spoken}>
        ${bands.map((count) => html`<i style="height: ${count / most * 100}%"><b>${count || ""}</b></i>`)}
      </div>
      <p class="axis" aria-hidden="true"><span>0</span><span>half</span><span>full</span></p>
      <p class="hint">
        ${grades.filter(({ passed }) => passed).length} passed every check${unchecked
          ? `, and ${unchecked} could not be checked`
          : ""}.
      </p>
    </section>
  `;
}

function stumblesCard(marks: Marks, reading: Reading, actions: Actions): TemplateResult {
  const checked = marks.grades!.filter(({ fault }) => !fault).length;
  const rows = marks.stumbles().slice(0, MOST_STUMBLES).map(({ check, failed }) => {
    const isChosen = reading.failing?.id === check.id;
    const choose = (): void => actions.apply(() => reading.showFailing(isChosen ? undefined : check));
    return html`
      <button class="stumble" aria-pressed=${isChosen} style="--share: ${failed / checked * 100}%" @click=${choose}>
        <span title=${check.name}><b>${check.species}</b> ${check.name}</span><b>${failed}</b>
      </button>
    `;
  });
  return html`
    <section class="panel card" id="stumbles">
      <h2>Failed most often</h2>
      ${rows.length ? rows : html`<p class="hint">Nobody who could be checked failed a check.</p>`}
    </section>
  `;
}

function gradebookCard(marks: Marks, actions: Actions): TemplateResult {
  const { gradebook, grades } = marks;
  const { filled, doubt } = marks.fillGradebook();
  const open = ([file]: Entry[]): void => actions.run("Reading", () => isFolder(file) || marks.openGradebook(file));
  const save = (): void => download("gradebook.csv", gradeFiles(grades!, filled).get("gradebook.csv")!);
  const label = gradebook ? "Another…" : "Choose the gradebook…";
  const hasChoice = gradebook && gradebook.columns.length > (filled ? 1 : 0);
  const invitation = "Export your gradebook as a CSV file and give it here. You get it back with the marks, to import.";
  const status = filled ? describeGradebook(filled) : hasChoice ? "Choose the column for these marks." : doubt;
  return html`
    <section class="panel card" id="gradebook">
      <h2>${gradebook ? `${capitalized(gradebook.platform)} gradebook` : "Gradebook"}</h2>
      ${hasChoice ? columnChoice(marks, filled?.column, actions) : nothing}
      <p class="hint lines" tabindex=${filled ? 0 : nothing}>${status ?? invitation}</p>
      <div class="row">
        ${filled ? html`<button id="save-gradebook" @click=${save}>${icon("save")} File to import</button>` : nothing}
        ${chooser({
          id: "gradebook-file",
          label,
          accept: ".csv,.tsv,.txt,.xls",
          isDisabled: actions.isBusy,
          onChosen: open,
        })}
      </div>
    </section>
  `;
}

function columnChoice(marks: Marks, chosen: string | undefined, actions: Actions): TemplateResult {
  function choose(event: Event): void {
    actions.apply(() => {
      marks.column = valueOf(event);
    });
  }
  return html`
    <select id="column" aria-label="The column for the marks" @change=${choose}>
      <option disabled .selected=${chosen === undefined}>Column…</option>
      ${marks.gradebook!.columns.map((title) => html`<option .selected=${title === chosen}>${title}</option>`)}
    </select>
  `;
}
