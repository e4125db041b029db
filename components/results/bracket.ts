import { css, type CSSResult, html, nothing, type TemplateResult } from "lit";
import { roundName } from "../../engine/classroom/tournament/mod.ts";
import type { Meeting } from "./data.ts";
import { summary } from "./files.ts";
import { rowOf, tieBreakOf } from "./games.ts";

const { bracket: rounds, names } = summary;

export interface BracketView {
  /** Whether a meeting's result may be seen. */
  isShown(meeting: Meeting): boolean;
  /** The meeting that comes next. */
  next?: Meeting;
  /** The round to begin with, from 0. */
  firstRound?: number;
  name(entrant: number): unknown;
  footer?(meeting: Meeting): unknown;
}

/** One side of a meeting, and the earlier meeting that it came from unless it had a bye. */
interface Branch {
  entrant: number;
  feeder?: Meeting;
}

/** The knockout as a tree, with the final on the right. */
export function bracketTree(view: BracketView): TemplateResult {
  const headings = rounds.map((_, round) => html`<p class="faint">${roundName(round, rounds.length)}</p>`).slice(
    view.firstRound,
  );
  return html`
    <div class="bracket">
      <div class="rounds">${headings}</div>
      ${subtree(rounds.at(-1)![0], rounds.length - 1, view)}
    </div>
  `;
}

/** In order of the best seed that each side's part of the bracket began with, which tells nothing of who won it. */
function branchesOf({ sides }: Meeting, round: number): Branch[] {
  return sides.map((entrant) => ({ entrant, feeder: rounds[round - 1]?.find(({ winner }) => winner === entrant) }))
    .sort((one, other) => bestSeed(one, round) - bestSeed(other, round));
}

function bestSeed({ entrant, feeder }: Branch, round: number): number {
  return feeder ? bestSeed(branchesOf(feeder, round - 1)[0], round - 1) : summary.standings.indexOf(rowOf(entrant));
}

function subtree(meeting: Meeting, round: number, view: BracketView): TemplateResult {
  const branches = branchesOf(meeting, round);
  const feeders = round > (view.firstRound ?? 0)
    ? html`<div class="feeders">${
      branches.map(({ feeder }) => feeder ? subtree(feeder, round - 1, view) : bye())
    }</div>`
    : nothing;
  const isShown = view.isShown(meeting);
  const tieBreak = isShown && tieBreakOf(meeting);
  return html`
    <div class="subtree">
      ${feeders}
      <div class="tie ${meeting === view.next ? "next" : ""}">
        ${branches.map((branch) => side(branch, meeting, view))} ${tieBreak
          ? html`<small>${tieBreak}</small>`
          : nothing}
        ${view.footer?.(meeting)}
      </div>
    </div>
  `;
}

function bye(): TemplateResult {
  return html`<div class="bye"></div>`;
}

function side({ entrant, feeder }: Branch, meeting: Meeting, view: BracketView): TemplateResult {
  if (feeder && !view.isShown(feeder)) return html`<p class="faint">?</p>`;
  const isShown = view.isShown(meeting);
  const result = !isShown ? "" : entrant === meeting.winner ? "winner" : "faint";
  return html`
    <p class=${result} title=${names[entrant]}>
      <span>${view.name(entrant)}</span> <span>${isShown ? meeting.wins[meeting.sides.indexOf(entrant)] : ""}</span>
    </p>
  `;
}

export const bracketStyles: CSSResult = css`
  .bracket {
    --tie-width: 15em;
    --joint: 1em;
    width: max-content;
  }
  .rounds {
    display: flex;
    gap: calc(2 * var(--joint));
    p {
      width: calc(var(--tie-width) / 0.8);
      font-size: 0.8em;
      font-weight: 600;
    }
  }
  .subtree {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: end;
  }
  .feeders {
    position: relative;
    display: grid;
    grid-auto-rows: 1fr;
    margin-right: var(--joint);
    > * {
      padding-right: var(--joint);
    }
    &:has(> .subtree)::after,
    > .subtree::after {
      content: "";
      position: absolute;
      border: 0 solid var(--joint-color);
    }
    &:has(> .subtree)::after {
      top: calc(50% - 1px);
      left: 100%;
      width: var(--joint);
      border-top-width: 2px;
    }
    > .subtree::after {
      right: 0;
      box-sizing: border-box;
      width: var(--joint);
      height: 50%;
    }
    > :first-child::after {
      top: 50%;
      border-width: 2px 2px 0 0;
      border-top-right-radius: 8px;
    }
    > :last-child::after {
      top: 0;
      border-width: 0 2px 2px 0;
      border-bottom-right-radius: 8px;
    }
  }
  .tie {
    flex: none;
    box-sizing: border-box;
    width: var(--tie-width);
    margin: 0.25em 0;
    padding: 0.4em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--card);
    &.next {
      border-color: var(--good);
      box-shadow: 0 0 0 0.15em var(--good);
    }
    p {
      display: flex;
      justify-content: space-between;
      gap: 0.6em;
      > :first-child {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    }
    small {
      display: block;
      color: var(--faint);
      font-size: 0.7em;
    }
    .games {
      margin: 0.3em 0;
    }
  }
  .winner {
    font-weight: 700;
  }
`;
