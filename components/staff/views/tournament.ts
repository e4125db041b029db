// Step 3: the tournament's settings and entries, and what came of it.
import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../../../engine/classroom/report/mod.ts";
import { type Entry, isFolder } from "../../../engine/classroom/submissions/mod.ts";
import type { Absentee, Entrant } from "../../../engine/classroom/tournament/mod.ts";
import type { Form } from "../state/form.ts";
import type { StaffState } from "../state/staff.ts";
import type { Tournament } from "../state/tournament.ts";
import { type Actions, chooser, icon, valueOf } from "./parts.ts";
import { renderResults, type ShowSite } from "./results.ts";

const FORMATS = {
  "round-robin": "Everyone plays everyone",
  "swiss": "Swiss rounds, for a large class",
  "free-for-all": "Everyone in one world",
};
const BRACKETS = ["2", "4", "8", "16", "32"];

export function renderTournament(state: StaffState, show: ShowSite, actions: Actions): TemplateResult {
  const tournament = state.tournament!;
  return html`
    <div class="heading">
      <h1>Tournament</h1>
    </div>
    <div class="tournament">
      ${renderForm(state, actions)}
      <div class="stack">
        ${tournament.results ? renderResults(tournament, show, actions) : nothing} ${renderEntries(state, actions)}
      </div>
    </div>
  `;
}

function renderForm(state: StaffState, actions: Actions): TemplateResult {
  const tournament = state.tournament!;
  const { form } = tournament;
  const { profile } = state.classroom!.world;
  const setter = (name: keyof Form) => (event: Event): void =>
    actions.apply(() => tournament.set(name, valueOf(event)));

  function text(name: keyof Form, label: string, placeholder = ""): TemplateResult {
    return html`
      <label>${label}<input id=${name} .value=${form[name]} placeholder=${placeholder} @input=${setter(name)}></label>
    `;
  }

  function menu(name: keyof Form, label: string, choices: [value: string, words: string][]): TemplateResult {
    const options = choices.map(([value, words]) => {
      return html`<option value=${value} .selected=${value === form[name]}>${words}</option>`;
    });
    return html`<label>${label}<select id=${name} @change=${setter(name)}>${options}</select></label>`;
  }

  function start(event: Event): void {
    event.preventDefault();
    actions.run("Playing", (watch) => state.holdTournament(watch));
  }

  const brackets = [...new Set(["", ...BRACKETS, form.bracket])].sort((a, b) => Number(a) - Number(b));
  const example = `${profile.species[0]}:25`;
  return html`
    <form class="panel card" autocomplete="off" @submit=${start}>
      <fieldset ?disabled=${actions.isBusy}>
        ${text("title", "Title", `The ${profile.name} tournament`)} ${menu("format", "League", Object.entries(FORMATS))}
        ${form.format === "swiss" ? text("swiss", "Rounds") : nothing}
        ${menu("bracket", "Then a knockout", brackets.map((size) => [size, size ? `Among the best ${size}` : "None"]))}
        <div class="pair">${text("count", "Critters a side")} ${text("steps", "Steps in a match")}</div>
        <div class="pair">${text("seed", "Seeds", "1..5")} ${text(
          "size",
          "Size",
          `${profile.width}x${profile.height}`,
        )}</div>
        <p class="hint">Each seed is another start, played from both sides. 1..5 is fairer, and takes five times as long.</p>
        ${text("bystanders", "Bystanders", `such as ${example}`)}
        <button id="start" class="large ${tournament.results ? "" : "primary"}">${icon(
          "play",
        )} Play the tournament</button>
      </fieldset>
      <p class="hint">
        ${state.keepsMatches
          ? "After Stop, a reload or a late submission, only the missing matches are played."
          : "This browser keeps nothing, so a reload starts the matches again."}
      </p>
    </form>
  `;
}

function renderEntries(state: StaffState, actions: Actions): TemplateResult | typeof nothing {
  const tournament = state.tournament!;
  if (!tournament.usualField) return nothing;
  const { entrants, absentees } = tournament.usualField;
  const byName = new Map([...entrants, ...absentees].map((each) => [each.name, each]));
  const needsChoice = (each: Entrant | Absentee): boolean => "needsChoice" in each && each.needsChoice === true;
  const inOrder = state.classroom!.submissions.map(({ name }) => byName.get(name)!)
    .sort((a, b) => Number(needsChoice(b)) - Number(needsChoice(a)));
  const waiting = absentees.filter((each) => each.needsChoice && !tournament.picks.has(each.name)).length;
  const open = ([file]: Entry[]): void => actions.run("Reading", () => isFolder(file) || state.openAliases(file));
  const aliasNote = tournament.aliases.size
    ? "The results show aliases only. Whoever has none is called Entry 1, Entry 2 and so on."
    : "Give aliases to keep students' names off the projector and the results site.";
  return html`
    <section class="panel" id="entries">
      <header>
        <div>
          <h2>Entries</h2>
          ${waiting
            ? html`<p class="bad">${icon("warning")}<span>${
              counted(waiting, "student has", "students have")
            } several species. Pick one, or they sit out.</span></p>`
            : nothing}
          <p class="hint">${aliasNote}</p>
        </div>
        ${chooser({
          id: "aliases-file",
          label: "Aliases from a file…",
          accept: ".csv,.tsv,.txt",
          isDisabled: actions.isBusy,
          onChosen: open,
        })}
      </header>
      <div class="scrolls">
        <table class="stacked">
          <thead>
            <tr>
              <th>Student</th>
              <th>Enters</th>
              <th>Alias</th>
            </tr>
          </thead>
          <tbody>${inOrder.map((applicant) => entryRow(applicant, tournament, actions))}</tbody>
        </table>
      </div>
    </section>
  `;
}

function entryRow(applicant: Entrant | Absentee, tournament: Tournament, actions: Actions): TemplateResult {
  const { name, candidates } = applicant;
  const picked = tournament.picks.get(name) ?? ("species" in applicant ? applicant.species : undefined);
  const fault = "fault" in applicant && !applicant.needsChoice && !picked ? applicant.fault : undefined;
  const pick = (event: Event): void => actions.apply(() => tournament.pick(name, valueOf(event)));
  const rename = (event: Event): void => actions.apply(() => tournament.setAlias(name, valueOf(event)));
  const menu = html`
    <select aria-label="The entry of ${name}" class=${picked ? "" : "wanting"} ?disabled=${actions
      .isBusy} @change=${pick}>
      <option disabled .selected=${!picked}>Pick one…</option>
      ${candidates.map((species) => html`<option .selected=${species === picked}>${species}</option>`)}
    </select>
  `;
  return html`
    <tr>
      <th scope="row">${name}</th>
      <td class="notes">
        ${candidates.length > 1 ? menu : picked}
        ${fault ? html`<p class="bad">${icon("warning")}<span>${fault}</span></p>` : nothing}
      </td>
      <td><input placeholder="Alias" aria-label="The alias of ${name}" .value=${tournament.aliases.get(name) ??
        ""} @input=${rename}></td>
    </tr>
  `;
}
