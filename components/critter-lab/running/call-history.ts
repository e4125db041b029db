import { css, type CSSResult, html, nothing, type TemplateResult } from "lit";
import type { Lineup } from "../../../engine/classroom/jobs/mod.ts";
import { type CallNote, CALLS, type LoggedCall } from "../../../engine/classroom/lab/mod.ts";
import type { Frame, Subject } from "../../../engine/session/mod.ts";
import type { Player } from "../../viewer/mod.ts";
import { questionExecutor } from "./executors.ts";

/** The milliseconds for which the world must stand still, so that scrubbing starts no job for each step. */
const PAUSE = 120;

/** Which calls are wanted. Any change makes another question. */
interface Question {
  lineup: Lineup;
  seed: number | string;
  id: number;
  step: number;
}

/** The inspector's list of the chosen agent's last calls. A job finds them by running the world again. */
export class CallHistory {
  readonly #player: Player;
  readonly #onChange: () => void;
  #question?: Question;
  /** The calls, or why there are none. The last answer stays while the next is on its way. */
  #answer?: LoggedCall[] | string;
  #cancel?: AbortController;

  constructor(player: Player, onChange: () => void) {
    this.#player = player;
    this.#onChange = onChange;
  }

  render(lineup: Lineup, subject: Subject, frame: Frame, isPlaying: boolean): TemplateResult {
    const step = subject.alive ? frame.step : subject.fate?.step ?? frame.step;
    const isMoving = subject.alive && (isPlaying || this.#player.goal !== undefined);
    this.#ask(isMoving ? undefined : { lineup, seed: frame.seed, id: subject.id, step });
    const answer = isMoving ? "Pause to see them." : this.#answer ?? "…";
    return html`
      <div class="calls" role="group" aria-label="Last calls">
        <b>Last calls</b>
        ${typeof answer === "string" ? html`<p>${answer}</p>` : callList(answer)}
      </div>
    `;
  }

  #ask(question?: Question): void {
    const last = this.#question;
    if ((["lineup", "seed", "id", "step"] as const).every((key) => question?.[key] === last?.[key])) return;
    if (question?.id !== last?.id) this.#answer = undefined;
    this.#question = question;
    this.#cancel?.abort();
    if (!question) return;
    this.#cancel = new AbortController();
    const { signal } = this.#cancel;
    setTimeout(async () => {
      const answer = await this.#find(question, signal).catch((error: Error) => error.message);
      if (signal.aborted) return;
      this.#answer = answer;
      this.#onChange();
    }, PAUSE);
  }

  async #find({ lineup, id, step }: Question, signal: AbortSignal): Promise<LoggedCall[]> {
    signal.throwIfAborted();
    const { rules, options, inputs } = await this.#player.record();
    return await questionExecutor().run(CALLS, { lineup, start: { rules, options, inputs }, id, step }, { signal });
  }
}

function callList(calls: LoggedCall[]): TemplateResult {
  if (!calls.length) return html`<p>It has not been asked anything yet.</p>`;
  const row = ({ step, call, notes, answer }: LoggedCall, index: number, all: LoggedCall[]): TemplateResult =>
    html`
      <li>
        <span>${step === all[index - 1]?.step ? nothing : step}</span>
        <div><code>${call}${arrow(answer)}</code>${notes.map(noteRow)}</div>
      </li>
    `;
  const latestStepFirst = calls.toSorted((a, b) => b.step - a.step);
  return html`<ol>${latestStepFirst.map(row)}</ol>`;
}

function noteRow(note: CallNote): TemplateResult {
  if ("printed" in note) return html`<samp>${note.printed}</samp>`;
  return html`<code class="sensed">${note.sensed}${arrow(note.answer)}</code>`;
}

function arrow(answer: string): unknown {
  return answer
    ? html`
      → <b>${answer}</b>
    `
    : nothing;
}

export const callStyles: CSSResult = css`
  .calls {
    flex-basis: 100%;
    min-width: 0;
    margin-top: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--_line);
    font-size: 13px;
    ol {
      margin: 4px 0 0;
      padding: 0;
      direction: ltr;
    }
    li {
      display: grid;
      grid-template-columns: 4ch minmax(0, 1fr);
      gap: 6px;
      font: 11.5px/1.5 ui-monospace, Menlo, Consolas, monospace;
    }
    code,
    samp {
      display: block;
      font: inherit;
    }
    code b,
    samp {
      white-space: pre-wrap;
    }
    p,
    span,
    .sensed {
      color: var(--_muted);
    }
    span {
      text-align: end;
    }
    samp,
    .sensed {
      padding-inline-start: 8px;
      border-inline-start: 2px solid var(--_line);
    }
    samp {
      border-color: var(--_accent);
    }
  }
`;
