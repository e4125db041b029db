// The presenter's screens between the matches.
import { html, nothing, type TemplateResult } from "lit";
import { bracketTree } from "../bracket.ts";
import type { Meeting } from "../data.ts";
import { summary } from "../files.ts";
import { roundOf, tieBreakOf } from "../games.ts";
import { COUNTDOWN, meetings } from "./slides.ts";
import { teamColor } from "./teams.ts";

const { title, names, bracket, standings } = summary;

/** As much as can be read from the back of the room. A larger bracket scrolls to the next tie. */
const ROUNDS_IN_VIEW = 3;
const TIES_IN_VIEW = 4;
const CONFETTI = 70;
const TROPHY = "M14 4h20v4h8v6c0 5-4 9-9 9-1.5 3-4 5-6.5 5.5V36H32v4h3v4H13v-4h3v-4h5.5v-7.5C19 28 16.5 26 15 23" +
  "c-5 0-9-4-9-9V8h8zM10 12v2c0 2.5 1.7 4.4 4 4.9V12zM34 12v6.9c2.3-.5 4-2.4 4-4.9v-2z";

export function bracketScreen(decided: number): TemplateResult {
  const next = meetings.at(decided);
  const round = next ? bracket.findIndex((each) => each.includes(next)) : bracket.length;
  const firstRound = Math.min(round, Math.max(0, bracket.length - ROUNDS_IN_VIEW));
  const isShown = (meeting: Meeting): boolean => meetings.indexOf(meeting) < decided;
  const rounds = bracket.length - firstRound;
  const size = `--rounds: ${rounds}; --ties: ${Math.min(TIES_IN_VIEW, 2 ** (rounds - 1))}`;
  const upNext = next && html`${roundOf(next)}: <b>${names[next.sides[0]]}</b> against <b>${names[next.sides[1]]}</b>`;
  return html`
    <h1>${title}</h1>
    <div class="board" .style=${size}>${bracketTree({ isShown, next, firstRound, name: teamName })}</div>
    <p class="caption" role="status">${upNext ?? html`Champion: <b>${names[meetings.at(-1)!.winner]}</b>`}</p>
  `;
}

export function countdownScreen(from: number): TemplateResult {
  const places = standings.slice(0, COUNTDOWN).map(({ rank, entrant, points }, index) =>
    index < from
      ? html`<li class="faint"><b>${index + 1}</b><span>?</span></li>`
      : html`<li><b>${rank}</b><span>${teamName(entrant!)}</span><small>${points} points</small></li>`
  );
  return html`
    <h1>${title}</h1>
    <ol class="countdown" aria-live="polite">${places}</ol>
  `;
}

export function championScreen(entrants: number[]): TemplateResult {
  const final = meetings.at(-1);
  return html`
    <div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI }, (_, index) => confetto(index))}</div>
    <div class="champion" role="status" .style=${`--team: ${teamColor(entrants[0])}`}>
      <svg viewBox="0 0 48 48" aria-hidden="true"><path d=${TROPHY} /></svg>
      <p>${entrants.length > 1 ? "Champions" : "Champion"} · ${title}</p>
      <h1>${entrants.map((entrant) => names[entrant]).join(", ")}</h1>
      ${final ? finalScore(final) : nothing}
    </div>
  `;
}

function finalScore(final: Meeting): TemplateResult {
  const loser = final.sides.find((side) => side !== final.winner)!;
  const score = final.wins.toSorted((one, other) => other - one).join("–");
  return html`
    <p>beat ${names[loser]} ${score} in the final</p>
    <small>${tieBreakOf(final)}</small>
  `;
}

function teamName(entrant: number): TemplateResult {
  return html`<i class="team" .style=${`--team: ${teamColor(entrant)}`}></i>${names[entrant]}`;
}

/** Multiples of numbers with no simple ratio scatter the pieces evenly. */
function confetto(index: number): TemplateResult {
  const scatter = (stride: number): number => index * stride % 1;
  const style = `left: ${100 * scatter(0.618)}%; --hue: ${360 * scatter(0.137)}; ` +
    `animation-delay: ${-6 * scatter(0.414)}s; animation-duration: ${4 + 3 * scatter(0.732)}s`;
  return html`<i .style=${style}></i>`;
}
