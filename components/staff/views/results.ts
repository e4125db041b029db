// A finished tournament. The knockout's winners are left out, as this screen may be on the projector.
import { html, nothing, type TemplateResult } from "lit";
import type { Watch } from "../../../engine/classroom/executor/mod.ts";
import { counted } from "../../../engine/classroom/report/mod.ts";
import { writeZip } from "../../../engine/classroom/submissions/mod.ts";
import { points, type Standing, tournamentFiles } from "../../../engine/classroom/tournament/mod.ts";
import { resultsPage } from "../../results/site/mod.ts";
import { download } from "../browser/files.ts";
import type { Tournament } from "../state/tournament.ts";
import { type Actions, figure, icon } from "./parts.ts";

/** Shows the results site, which is one page of HTML, at a place within it. */
export type ShowSite = (page: string, hash: string) => void;

export function renderResults(tournament: Tournament, show: ShowSite, actions: Actions): TemplateResult {
  const results = tournament.results!;
  const { league, bracket, standings } = results;
  const matches = league.matches.length + bracket.rounds.flat().flatMap((tie) => tie.matches).length;
  // The matches of an entry that was stopped are kept too, but do not count.
  const recalled = Math.min(tournament.recalled, matches);
  const kept = recalled ? `, ${figure(recalled)} of them kept from before` : "";
  const { shownNames } = tournament;
  const faulty = standings.filter(({ fault, species }) => fault && species);
  const absent = standings.filter(({ species }) => !species);

  function button(id: string, content: unknown, label: string, task: (watch: Watch) => unknown): TemplateResult {
    const start = (): void => actions.run(label, task);
    const look = id === "present" ? "primary" : "";
    return html`<button id=${id} class=${look} ?disabled=${actions.isBusy} @click=${start}>${content}</button>`;
  }

  const present = async (watch: Watch): Promise<void> =>
    show(resultsPage(await tournament.site(watch, true)), "present");
  const browse = async (watch: Watch): Promise<void> => show(resultsPage(await tournament.site(watch)), "");
  const saveStandings = async (): Promise<void> => download("standings.zip", await writeZip(tournamentFiles(results)));

  async function saveSite(watch: Watch): Promise<void> {
    const files = await tournament.site(watch);
    download("results-site.zip", await writeZip(new Map(files.map(({ path, text }) => [path, text]))));
  }

  return html`
    <section class="panel" id="results">
      <header>
        <div>
          <h2>The tournament is played</h2>
          <p class="hint">${counted(matches, "match", "matches")}${kept}.</p>
        </div>
        <div class="row">
          ${button("browse", "Browse the results", "Recording", browse)}
          ${button("present", html`${icon("play")} Present`, "Recording", present)}
        </div>
      </header>
      <div class="saves">
        <div>
          ${button("save-site", html`${icon("save")} Results site`, "Recording", saveSite)}
          <p class="hint">For the class: unzip it, and open or publish it. It holds no code.</p>
        </div>
        <div>
          ${button("save-standings", html`${icon("save")} Standings and matches`, "Saving", saveStandings)}
          <p class="hint">For staff: spreadsheets, with real names and what went wrong.</p>
        </div>
      </div>
      ${renderFaults("faults", "forfeited matches", faulty)} ${renderFaults("absent", "could not enter", absent)}
      <details id="standings">
        <summary>The league's standings</summary>
        <div class="scrolls" tabindex="0">
          <table>
            <thead>
              <tr>
                <th class="number">Rank</th><th>Student</th><th>Species</th>
                ${["Points", "Won", "Drawn", "Lost"].map((heading) => html`<th class="number">${heading}</th>`)}
              </tr>
            </thead>
            <tbody>${standings.map((standing) => standingRow(standing, shownNames?.get(standing.submission)))}</tbody>
          </table>
        </div>
      </details>
    </section>
  `;
}

function renderFaults(id: string, what: string, faulty: Standing[]): TemplateResult | typeof nothing {
  if (!faulty.length) return nothing;
  return html`
    <details id=${id} open>
      <summary>${counted(faulty.length, "student")} ${what}</summary>
      ${faulty.map(({ submission, fault }) =>
        html`<p class="bad">${icon("warning")}<span><b>${submission}</b> ${fault}</span></p>`
      )}
    </details>
  `;
}

function standingRow(standing: Standing, shownName?: string): TemplateResult {
  const { rank, submission, species, wins, draws, losses } = standing;
  return html`
    <tr>
      <td class="number">${rank}</td>
      <th scope="row">${submission}${shownName && `, shown as ${shownName}`}</th>
      <td>${species ?? "did not enter"}</td>
      ${[points(standing), wins, draws, losses].map((value) => html`<td class="number">${figure(value)}</td>`)}
    </tr>
  `;
}
