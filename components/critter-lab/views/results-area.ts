import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { capitalized, type Problem } from "../../../engine/languages/mod.ts";
import type { Cover } from "../covers/cover.ts";
import type { Project } from "../project.ts";
import type { Printout } from "../running/printout.ts";
import { describeMatch, sparringBadge, sparringPanel } from "../sparring/view.ts";
import { checksBadge, checksPanel } from "./checks.ts";
import { iconButton } from "./icons.ts";
import { printedLines, type ProblemActions, problemCard } from "./problems.ts";
import { moveFocus } from "./roving.ts";

export interface ResultActions extends ProblemActions {
  /** Shows something in the world's place. */
  cover(cover: Cover): void;
}

type TabName = "Checks" | "Sparring" | "Console";

interface Tab {
  name: TabName;
  badge: unknown;
  render(): unknown;
}

/** What is under the editor: the problems, and a tab each for the checks, sparring and the console. */
export class ResultsArea {
  readonly #host: LitElement;
  /** The tab that was asked for last. If that has nothing to show, the first one is shown. */
  #wanted?: TabName;
  #fold: "open" | "folded" | "under errors" = "open";
  #lastProblems?: readonly Problem[];
  #isInviting = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  show(name: TabName): void {
    this.#wanted = name;
    this.#setFolded(false);
  }

  render(project: Project, printout: Printout, actions: ResultActions): TemplateResult {
    const { problems } = project;
    if (problems !== this.#lastProblems) this.#makeRoomFor(problems);
    const tabs = [checksTab(project, actions), this.#sparringTab(project, actions), consoleTab(printout)]
      .filter((tab) => tab !== undefined);
    return html`
      <div part="reports" role="group" aria-label="Results">
        <div class="problems" role="alert" tabindex=${problems.length ? 0 : nothing}>
          ${problems.map((problem) => problemCard(problem, actions))}
        </div>
        ${tabs.length ? this.#renderTabs(tabs) : nothing}
      </div>
    `;
  }

  #renderTabs(tabs: Tab[]): TemplateResult {
    const isFolded = this.#fold !== "open";
    const shown = tabs.find(({ name }) => name === this.#wanted) ?? tabs[0];
    const button = (tab: Tab): TemplateResult =>
      html`
        <button role="tab" aria-selected=${tab === shown && !isFolded} tabindex=${tab === shown ? 0 : -1}
          @click=${() => this.show(tab.name)}>${tab.name} ${tab.badge}</button>
      `;
    const panel = (): TemplateResult =>
      html`<div class="panel" role="tabpanel" aria-label=${shown.name} tabindex="0">${shown.render()}</div>`;
    return html`
      <div class="row result-tabs ${isFolded ? "folded" : ""}">
        <div role="tablist" aria-label="Results" @keydown=${moveFocus}>${tabs.map(button)}</div>
        <span class="push"></span>
        ${iconButton("more", isFolded ? "Show the results" : "Hide the results", () => this.#setFolded(!isFolded))}
      </div>
      ${isFolded ? nothing : panel()}
    `;
  }

  #sparringTab({ sparring, isSparringStale: isStale }: Project, { cover }: ResultActions): Tab | undefined {
    if (!sparring.hasBegun) return undefined;
    const render = (): unknown =>
      sparringPanel({
        sparring,
        isStale,
        isInviting: this.#isInviting,
        setInviting: (isInviting) => this.#setInviting(isInviting),
        watch: (series, match) => cover({ title: describeMatch(match), match: series.toWatch(match) }),
      });
    return { name: "Sparring", badge: sparringBadge(sparring, isStale), render };
  }

  /** While the code does not compile, the results are about other code, and the editor needs the room. */
  #makeRoomFor(problems: readonly Problem[]): void {
    const doesNotCompile = problems.some(({ severity, method }) => severity === "error" && !method);
    this.#lastProblems = problems;
    if (this.#fold !== "folded") this.#fold = doesNotCompile ? "under errors" : "open";
  }

  #setFolded(isFolded: boolean): void {
    this.#fold = isFolded ? "folded" : "open";
    this.#host.requestUpdate();
  }

  async #setInviting(isInviting: boolean): Promise<void> {
    this.#isInviting = isInviting;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>(isInviting ? "#friend" : "[aria-label=Opponent]")?.focus();
  }
}

function checksTab({ checkRun, areChecksStale }: Project, { reveal, cover }: ResultActions): Tab | undefined {
  if (!checkRun) return undefined;
  const render = (): unknown =>
    checksPanel(checkRun, areChecksStale, {
      reveal,
      showSituation: ({ species, name, replay, message }) =>
        cover({ title: `${capitalized(species)}: ${name}`, replay: replay!, message }),
    });
  return { name: "Checks", badge: checksBadge(checkRun, areChecksStale), render };
}

function consoleTab({ lines }: Printout): Tab | undefined {
  if (!lines.length) return undefined;
  return {
    name: "Console",
    badge: html`<span class="badge">${lines.length}</span>`,
    render: () => printedLines(lines),
  };
}
