// Step 1: who handed in what, and what it is for.
import { html, nothing, type TemplateResult } from "lit";
import type { CompiledSubmission } from "../../../engine/classroom/grading/mod.ts";
import { counted } from "../../../engine/classroom/report/mod.ts";
import type { Entry, Submission } from "../../../engine/classroom/submissions/mod.ts";
import { capitalized, dialectOf, formatProblem } from "../../../engine/languages/mod.ts";
import { STOCK_PROFILES } from "../../../engine/text/mod.ts";
import { readAssignmentFiles, readClass, readSolution } from "../state/arrivals.ts";
import type { Classroom, Materials } from "../state/classroom.ts";
import type { StaffState } from "../state/staff.ts";
import { type Actions, chooser, icon, valueOf } from "./parts.ts";

/** Takes new materials, which may first have to be read. */
type Change = (read: () => Materials | Promise<Materials>) => void;

export function renderClass(state: StaffState, actions: Actions): TemplateResult {
  const classroom = state.classroom!;
  const { submissions, compiled } = classroom;
  const change: Change = (read) => actions.run("Reading", async (watch) => state.change(await read(), watch));
  const isTroubled = (index: number): boolean => problemsOf(compiled[index]).length > 0;
  const troubled = [...submissions.keys()].filter(isTroubled);
  const inOrder = [...new Set([...troubled, ...submissions.keys()])];
  return html`
    <div class="heading">
      <h1>${counted(submissions.length, "student")}</h1>
      <p>${troubled.length ? `${troubled.length} with something that does not run` : "Everyone's work compiles"}</p>
    </div>
    <div class="cards">
      ${downloadCard(state, actions, change)} ${worldCard(classroom, actions, change)}
      ${assignmentCard(classroom, actions, change)}
    </div>
    <div class="panel scrolls" tabindex="0" role="region" aria-label="Students">
      <table id="students" class="stacked">
        <thead>
          <tr>
            <th>Student</th>
            <th>Language</th>
            <th>Species</th>
            <th>Notes</th>
          </tr>
        </thead>
        <tbody>${inOrder.map((index) => studentRow(submissions[index], compiled[index]))}</tbody>
      </table>
    </div>
  `;
}

function downloadCard({ classroom, survivesReload }: StaffState, { isBusy }: Actions, change: Change): TemplateResult {
  const platform = classroom!.submissions.find(({ student }) => student)?.student?.platform;
  const shared = { isDisabled: isBusy, onChosen: (entries: Entry[]) => change(() => readClass(entries)) };
  return html`
    <section class="panel card">
      <h2>Students' work</h2>
      <p class="value">${classroom!.materials.download}</p>
      <p class="hint">
        ${platform ? `A download from ${capitalized(platform)}.` : "A file or folder for each student."}
        ${survivesReload ? "" : "It is too large for this tab to keep: after a reload, drop it again."}
      </p>
      <div class="row">
        ${chooser({ ...shared, id: "class-zip", label: "Another zip…", accept: ".zip" })}
        ${chooser({ ...shared, id: "class-folder", label: "Folder…", accept: "folder" })}
      </div>
    </section>
  `;
}

function worldCard({ world, assignment, materials }: Classroom, { isBusy }: Actions, change: Change): TemplateResult {
  const { name } = world.profile;
  const choose = (event: Event): void => change(() => ({ rules: valueOf(event) }));
  const options = STOCK_PROFILES.map((each) => {
    return html`<option value=${each.name} .selected=${each.name === name}>${capitalized(each.name)}</option>`;
  });
  const origin = materials.rules ? "Your choice." : "Guessed from the students' code. Change it if that is wrong.";
  return html`
    <section class="panel card">
      <h2>World</h2>
      ${assignment
        ? html`<p class="value">${capitalized(name)}</p>`
        : html`<select id="world" class="value" aria-label="World" ?disabled=${isBusy} @change=${choose}>${options}</select>`}
      <p class="hint">${assignment ? "From the assignment." : origin}</p>
    </section>
  `;
}

function assignmentCard({ assignment, materials }: Classroom, { isBusy }: Actions, change: Change): TemplateResult {
  const given = assignment ? assignment.title ?? materials.assignment!.name : materials.solution && "Your solution";
  const files = (materials.assignment?.files ?? materials.solution)?.map(({ name }) => name);
  const remove = (): void => change(() => ({ assignment: undefined, solution: undefined }));
  const choosers = [
    chooser({
      id: "assignment-folder",
      label: "Assignment folder…",
      accept: "folder",
      isDisabled: isBusy,
      onChosen: (entries) => change(async () => ({ assignment: await readAssignmentFiles(entries) })),
    }),
    chooser({
      id: "solution-files",
      label: "Solution…",
      accept: "",
      isDisabled: isBusy,
      onChosen: (entries) => change(async () => ({ solution: await readSolution(entries) })),
    }),
  ];
  return html`
    <section class="panel card">
      <h2>Marked against</h2>
      <p class="value">${given ?? "The lesson's rules"}</p>
      <p class="hint">${files
        ? counted(files.length, "file")
        : "Or give your own assignment, or just your solution."}</p>
      <div class="row">${given ? html`<button ?disabled=${isBusy} @click=${remove}>Remove</button>` : choosers}</div>
    </section>
  `;
}

function studentRow({ name, student, notes }: Submission, compiled: CompiledSubmission): TemplateResult {
  const { program, files } = compiled;
  const languages = new Set(files.map((file) => dialectOf(file.name)?.label));
  const broken = new Set(program?.broken?.map(({ species }) => species!));
  const species = new Set([...program?.species ?? [], ...broken]);
  return html`
    <tr>
      <th scope="row">
        ${name} ${student?.late ? html`<span class="tag late">late</span>` : nothing}
        ${student ? html`<small>${student.id}</small>` : nothing}
      </th>
      <td>
        ${[...languages].join(", ")}
        <small title=${files.map((file) => file.name).join("\n")}>${counted(files.length, "file")}</small>
      </td>
      <td>${[...species].map((each) =>
        html`
          <span class="tag ${broken.has(each) ? "broken" : ""}">${each}</span>
        `
      )}</td>
      <td class="notes">
        ${problemsOf(compiled).map((problem) => html`<p class="bad">${icon("warning")}<span>${problem}</span></p>`)}
        ${notes.map((note) => html`<p class="hint">${note}</p>`)}
      </td>
    </tr>
  `;
}

/** The first line of each. The marks have the rest. */
function problemsOf({ program, fault }: CompiledSubmission): string[] {
  const problems = fault === undefined ? program.broken?.map(formatProblem) ?? [] : [fault];
  return [...new Set(problems.map((problem) => problem.split("\n")[0]))];
}
