// The first screen: where the students' work goes.
import { html, nothing, type TemplateResult } from "lit";
import type { Entry } from "../../../engine/classroom/submissions/mod.ts";
import { download } from "../browser/files.ts";
import { LICENSES } from "../built.ts";
import type { StaffState } from "../state/staff.ts";
import { type Actions, chooser, icon } from "./parts.ts";

const WHERE_TO_DOWNLOAD = {
  Canvas: "Open the assignment, and choose Download Submissions.",
  Moodle: "In the assignment's submissions, choose Download all submissions.",
  Blackboard: "In the assignment's column of the gradebook, download its files.",
  Brightspace: "Select all of the assignment's submissions, and choose Download.",
};

export function renderWelcome(state: StaffState, actions: Actions): TemplateResult {
  const onChosen = (entries: Entry[]): void => actions.run("Reading", (watch) => state.receive(entries, watch));
  const shared = { isDisabled: actions.isBusy, onChosen };
  const assignment = state.classroom?.materials.assignment;
  return html`
    <section class="welcome">
      <h1>Mark your class, and hold its tournament</h1>
      <div class="drop">
        ${icon("drop")}
        <h2>Drop your students' work here</h2>
        <p>The zip that your course platform gives you, or a folder with a file or folder for each student.</p>
        <div class="row">
          ${chooser({ ...shared, id: "class-zip", label: "Choose a zip…", accept: ".zip", isPrimary: true })}
          ${chooser({ ...shared, id: "class-folder", label: "Choose a folder…", accept: "folder" })}
        </div>
        ${assignment
          ? html`<p class="good">${icon("passed")} The assignment ${assignment.name} is ready.</p>`
          : nothing}
      </div>
      <p class="private">${icon("lock")} Nothing is sent anywhere. This page does all its work on your computer.</p>
      <dl class="platforms">
        ${Object.entries(WHERE_TO_DOWNLOAD).map(([name, how]) =>
          html`
            <div>
              <dt>${name}</dt>
              <dd>${how}</dd>
            </div>
          `
        )}
      </dl>
      <p><button class="quiet" @click=${() => download("licenses.txt", LICENSES)}>Licences</button></p>
    </section>
  `;
}
