import { html, nothing, svg, type TemplateResult } from "lit";
import { readLabLink } from "../../../engine/classroom/lab/mod.ts";
import type { Match } from "../../../engine/classroom/tournament/mod.ts";
import { capitalized } from "../../../engine/languages/mod.ts";
import { icon } from "../views/icons.ts";
import { moveFocus } from "../views/roving.ts";
import { percent } from "../views/words.ts";
import { askForFiles, readChosen } from "../work/transfer.ts";
import type { Opponent } from "./opponents.ts";
import { ownSeat, pointsOf, type Series } from "./series.ts";
import { MANY_MATCHES, type Round, type Sparring } from "./sparring.ts";
import { type WinRate, winRate } from "./statistics.ts";

/** From this win rate on, an opponent can show no further progress. */
const TOO_EASY = 0.98;

export interface SparringPanel {
  sparring: Sparring;
  /** Whether the code has changed since the round began. */
  isStale: boolean;
  /** Whether the field for a friend's link is open. */
  isInviting: boolean;
  setInviting(isInviting: boolean): void;
  watch(series: Series, match: Match): void;
}

/** The words on sparring's tab. */
export function sparringBadge({ round }: Sparring, isStale: boolean): unknown {
  const points = round?.series.points ?? [];
  if (!points.length) return nothing;
  return html`<span class="badge">${isStale ? "out of date" : percent(winRate(points).rate)}</span>`;
}

export function sparringPanel(panel: SparringPanel): TemplateResult {
  const { round, error } = panel.sparring;
  return html`
    <div class="sparring">
      ${round ? sides(panel, round) : nothing} ${panel.isInviting ? invitation(panel) : nothing}
      <p class="fault" role="alert" ?hidden=${!error}>${error}</p>
      ${round ? [standing(panel, round), matchMarks(panel, round.series)] : nothing}
    </div>
  `;
}

/** "Won 31–12, seed 4" */
export function describeMatch(match: Match): string {
  const { seed, outcome: { scores, forfeit } } = match;
  const seat = ownSeat(match);
  const isLevel = scores[seat] === scores[1 - seat] && pointsOf(match) !== 0.5;
  const how = forfeit ? "by forfeit" : `${scores[seat]}–${scores[1 - seat]}${isLevel ? " on kills" : ""}`;
  return `${capitalized(resultOf(match))} ${how}, seed ${seed}`;
}

function resultOf(match: Match): string {
  return ["lost", "drawn", "won"][2 * pointsOf(match)];
}

function sides({ sparring, isInviting, setInviting, watch }: SparringPanel, { series }: Round): TemplateResult {
  const { ownSpecies, species, opponents } = sparring;
  const chooseSpecies = (event: Event): void => {
    sparring.species = (event.target as HTMLSelectElement).value;
    sparring.play();
  };
  const chooseOpponent = (event: Event): void => {
    sparring.opponent = opponents.find(({ key }) => key === (event.target as HTMLSelectElement).value);
    sparring.play();
  };
  const ownOption = (name: string): TemplateResult =>
    html`<option value=${name} .selected=${name === species}>${capitalized(name)}</option>`;
  const own = ownSpecies.length > 1
    ? html`<select aria-label="Your species" @change=${chooseSpecies}>${ownSpecies.map(ownOption)}</select>`
    : html`<b>Your ${capitalized(species)}</b>`;
  const loss = series.played.find((match) => pointsOf(match) === 0);
  const watchLoss = loss
    ? html`<button class="small push" @click=${() => watch(series, loss)}>${icon("run")} Watch a loss</button>`
    : nothing;
  return html`
    <div class="row">
      ${own} <span class="muted">against</span>
      <select aria-label="Opponent" @change=${chooseOpponent}>${opponentOptions(sparring)}</select>
      <button class="small" aria-expanded=${isInviting} @click=${() => setInviting(!isInviting)}>
        ${icon("plus")} Friend
      </button>
      ${sparring.isPlaying ? html`<button class="small push" @click=${() => sparring.stop()}>Stop</button>` : watchLoss}
    </div>
  `;
}

function opponentOptions({ opponents, opponent: chosen }: Sparring): TemplateResult[] {
  const option = ({ key, label, detail }: Opponent): TemplateResult =>
    html`<option value=${key} .selected=${key === chosen?.key}>${detail ? `${label} (${detail})` : label}</option>`;
  return [...new Set(opponents.map(({ group }) => group))].map((name) =>
    html`<optgroup label=${name}>${opponents.filter(({ group }) => group === name).map(option)}</optgroup>`
  );
}

function invitation({ sparring, setInviting }: SparringPanel): TemplateResult {
  const takeLink = (event: Event): void => {
    const { value } = (event.target as Element).parentElement!.querySelector("input")!;
    if (!value.trim()) return;
    setInviting(false);
    sparring.invite(async () => (await readLabLink(value)).files);
  };
  const takeFiles = (): void => {
    setInviting(false);
    sparring.invite(async () => await readChosen(await askForFiles()));
  };
  return html`
    <div class="row">
      <input id="friend" aria-label="A friend's link" placeholder="Paste a friend's link"
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && takeLink(event)}>
      <button class="small" @click=${takeLink}>Play</button>
      <button class="small" @click=${takeFiles}>Choose files…</button>
    </div>
  `;
}

function standing(panel: SparringPanel, round: Round): unknown {
  const { points } = round.series;
  const estimate = points.length ? winRate(points) : undefined;
  const earlier = round.earlier?.series;
  const count = (value: number): number => points.filter((each) => each === value).length;
  const tally = `${count(1)} won, ${count(0.5)} drawn, ${count(0)} lost`;
  const range = estimate && `Likely ${percent(estimate.low)} to ${percent(estimate.high)}.`;
  const advice = isTooEasy(round) ? " Try a harder opponent." : "";
  return html`
    <div class="standing">
      <span class="rate">${estimate ? percent(estimate.rate) : "…"}</span>
      ${gauge(estimate, earlier?.isComplete ? winRate(earlier.points) : undefined)}
      <span class="muted">${tally}. ${range}${advice}</span>
    </div>
    ${verdictLine(panel, round)}
  `;
}

/** From 0 to 100%: the range, the rate, and a ring for the earlier version's. */
function gauge(now?: WinRate, before?: WinRate): TemplateResult {
  const at = (share: number): string => `${100 * share}%`;
  return html`
    <svg class="gauge" aria-hidden="true">
      <rect class="track" y="5" width="100%" height="4" rx="2" />
      ${now && svg`<rect class="range" x=${at(now.low)} y="2" width=${at(now.high - now.low)} height="10" rx="5" />`}
      <line class="even" x1="50%" x2="50%" y2="14" />
      ${before && svg`<circle class="before" cx=${at(before.rate)} cy="7" r="4.5" />`}
      ${now && svg`<circle class="now" cx=${at(now.rate)} cy="7" r="6" />`}
    </svg>
  `;
}

function verdictLine({ sparring, isStale }: SparringPanel, round: Round): TemplateResult {
  const { comparison } = sparring;
  const tone = { "better": "passed", "worse": "failed", "too close": "" }[comparison ?? "too close"];
  const canTellMore = comparison === "too close" && !isStale && !isTooEasy(round) &&
    round.series.matches.length < MANY_MATCHES;
  const more = html`<button class="small" @click=${() => sparring.play(MANY_MATCHES)}>Play ${MANY_MATCHES}</button>`;
  const words = isStale ? "The code has changed. Spar again to see whether it is better." : verdictOf(sparring, round);
  return html`
    <p class="row verdict ${isStale ? "" : tone}"><b role="status">${words}</b> ${canTellMore ? more : nothing}</p>
    ${forfeitLine(round.series)}
  `;
}

function verdictOf({ comparison, isPlaying }: Sparring, { version, series, earlier }: Round): string {
  if (isPlaying) {
    const isEarliersTurn = series.isComplete && earlier?.series?.isComplete === false;
    return isEarliersTurn ? `Playing version ${earlier.version.number} on the same seeds…` : "Playing…";
  }
  if (!series.isComplete) return `Stopped after ${series.played.length} of ${series.matches.length} matches.`;
  if (!earlier) return version ? `Kept as version ${version.number}. Change it, and spar again to compare.` : "";
  const name = `version ${earlier.version.number}`;
  if (!comparison) return `There is no comparison, as ${name} did not finish its matches.`;
  const other = earlier.series ? `${name}, which scores ${percent(winRate(earlier.series.points).rate)}` : name;
  return comparison === "too close" ? `Too close to tell from ${other}.` : `${capitalized(comparison)} than ${other}.`;
}

function isTooEasy({ series }: Round): boolean {
  return series.isComplete && winRate(series.points).rate >= TOO_EASY;
}

function forfeitLine(series: Series): unknown {
  const match = series.played.find(({ outcome }) => outcome.forfeit);
  if (!match) return nothing;
  return html`<p class="fault">${series.forfeiterOf(match)!.label} forfeited: ${match.outcome.forfeit!.message}</p>`;
}

function matchMarks({ watch }: SparringPanel, series: Series): TemplateResult {
  const [first] = series.played;
  const mark = (match?: Match): TemplateResult => {
    if (!match) return html`<span></span>`;
    const label = describeMatch(match);
    return html`
      <button class=${resultOf(match)} title="${label}. Click to watch." aria-label=${label}
        tabindex=${match === first ? 0 : -1} @click=${() => watch(series, match)}></button>
    `;
  };
  return html`
    <div class="matches" role="toolbar" aria-label="Watch a match" @keydown=${moveFocus}>${series.matches.map(
      mark,
    )}</div>
  `;
}
