import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Entry } from "../../engine/classroom/submissions/mod.ts";
import { capitalized, loadLanguages } from "../../engine/languages/mod.ts";
import { StaffState, type Step } from "./state/staff.ts";
import { Work } from "./state/work.ts";
import { styles } from "./styles/mod.ts";
import { renderClass } from "./views/class.ts";
import { renderMarks } from "./views/marks.ts";
import { type Actions, icon, progressBar } from "./views/parts.ts";
import { Reading } from "./views/review.ts";
import { renderStage, type ShownSite } from "./views/stage.ts";
import { renderTournament } from "./views/tournament.ts";
import { renderWelcome } from "./views/welcome.ts";

const STEPS: Step[] = ["class", "marks", "tournament"];

/** The staff page: from a platform's download to marks and a presented tournament, with a browser alone. */
export class StaffPage extends LitElement {
  static override styles = styles;

  readonly #state = new StaffState();
  readonly #work = new Work(() => this.requestUpdate());
  readonly #reading = new Reading();
  #site?: ShownSite;

  constructor() {
    super();
    this.#work.run("Opening", async (watch) => {
      await loadLanguages();
      await this.#state.restore(watch);
    });
  }

  protected override render(): TemplateResult {
    const { progress, failure, isBusy } = this.#work;
    const actions: Actions = {
      isBusy,
      run: (label, task) => this.#work.run(label, task),
      apply: (change) => {
        change();
        this.requestUpdate();
      },
    };
    const hasClass = Boolean(this.#state.classroom?.submissions.length);
    return html`
      <header class="top">
        <span class="brand">critter-world <span>for staff</span></span>
        ${hasClass ? this.#renderSteps(actions) : nothing}
      </header>
      <main>${hasClass ? this.#renderStep(actions) : renderWelcome(this.#state, actions)}</main>
      <aside class="notices" aria-label="Progress">
        ${failure ? this.#renderFailure(failure) : nothing}
        ${progress ? progressBar(progress, () => this.#work.stop()) : nothing}
      </aside>
      ${this.#site ? keyed(this.#site, renderStage(this.#site, () => this.#showSite())) : nothing}
    `;
  }

  protected override updated(): void {
    if (!this.#work.isBusy) this.#state.keepChoices();
  }

  #renderSteps(actions: Actions): TemplateResult {
    const state = this.#state;
    const steps = STEPS.map((step, index) => {
      const go = (): void => actions.run("Finding the entries", (watch) => state.goTo(step, watch));
      const current = step === state.step ? "step" : nothing;
      return html`
        <button id="to-${step}" aria-current=${current} ?disabled=${actions.isBusy} @click=${go}>
          <i>${index + 1}</i>${capitalized(step)}
        </button>
      `;
    });
    const forget = (): void => {
      const question = "Remove this class and its matches from the browser? Files that you have saved stay.";
      if (confirm(question)) actions.run("Removing", () => state.forget());
    };
    return html`
      <nav aria-label="Steps">${steps}</nav>
      <button id="forget" class="quiet" @click=${forget}>Start over</button>
    `;
  }

  #renderStep(actions: Actions): TemplateResult {
    const state = this.#state;
    switch (state.step) {
      case "class":
        return renderClass(state, actions);
      case "marks":
        return renderMarks(state.marks!, state.classroom!, this.#reading, actions);
      case "tournament":
        return renderTournament(state, (page, hash) => this.#showSite({ page, hash }), actions);
    }
  }

  #renderFailure(message: string): TemplateResult {
    const dismiss = (): void => {
      this.#work.failure = undefined;
      this.requestUpdate();
    };
    return html`
      <div class="failure">
        ${icon("warning")}
        <p id="failure" role="alert" tabindex="0">${capitalized(message)}</p>
        <button @click=${dismiss}>Close</button>
      </div>
    `;
  }

  #showSite(site?: ShownSite): void {
    this.#site = site;
    this.requestUpdate();
  }

  /** Takes what was dropped on the window. */
  receive(entries: Promise<Entry[]>): void {
    this.#work.run("Reading", async (watch) => this.#state.receive(await entries, watch));
  }
}
