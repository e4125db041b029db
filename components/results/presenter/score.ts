import { html, nothing, type TemplateResult } from "lit";
import { compareSides, type Frame, type Standing } from "../../../engine/session/mod.ts";
import type { Palette } from "../../viewer/picture/mod.ts";
import { badge } from "../../viewer/scoreboard/mod.ts";
import type { Game, Meeting } from "../data.ts";
import { summary } from "../files.ts";

/** How many sides of a free-for-all are listed. */
const LEADERS = 8;

export interface ScoreValues {
  game: Game;
  meeting?: Meeting;
  /** By seat. */
  colors: string[];
  frame?: Frame;
  palette: Palette;
  isOver: boolean;
}

/** One side of a match, as the audience sees it. */
interface Team {
  entrant: number;
  name: string;
  color: string;
  /** Missing where the match could not be recorded. */
  standing?: Standing;
}

/** The names, the scores and the bar. Two sides keep their places through a tie, though they swap seats. */
export function scoreboard(values: ScoreValues): TemplateResult {
  const { game, meeting, colors, frame } = values;
  const teams = (meeting ?? game).sides.map((entrant): Team => {
    const seat = game.sides.indexOf(entrant);
    const standing = frame?.standings.find(({ name }) => name === frame.contest!.sides[seat]);
    return { entrant, name: summary.names[entrant], color: colors[seat], standing };
  });
  const shares = teams.map(({ color, standing }) => {
    return html`<i .style=${`--team: ${color}; flex-grow: ${Math.max(0, standing?.score ?? 1)}`}></i>`;
  });
  const sides = teams.length === 2
    ? teams.map((team, index) => corner(team, index, values))
    : leaderboard(teams, values);
  return html`<div class="score-bar">${shares}</div>${sides}`;
}

function corner(team: Team, index: number, values: ScoreValues): TemplateResult {
  const { game, meeting, isOver } = values;
  const style = `--team: ${team.color}`;
  const place = index ? "right" : "left";
  const played = meeting?.games.slice(0, meeting.games.indexOf(game) + Number(isOver));
  const wins = played?.filter(({ sides, winner }) => sides[winner!] === team.entrant).length;
  return html`
    <h2 class="name ${place}" .style=${style}>${team.name}</h2>
    <div class="corner ${place}" .style=${style}>
      ${token(team, values)}
      <b>${team.standing?.score}</b>
      ${wins === undefined ? nothing : html`<p>${wins} ${wins === 1 ? "win" : "wins"}</p>`}
    </div>
  `;
}

function leaderboard(teams: Team[], values: ScoreValues): TemplateResult {
  const leaders = teams.toSorted((one, other) => compareSides(other.standing!, one.standing!)).slice(0, LEADERS);
  const rows = leaders.map((team) =>
    html`<li>${token(team, values)}<span>${team.name}</span><b>${team.standing!.score}</b></li>`
  );
  return html`<ol class="leaders">${rows}</ol>`;
}

function token({ standing }: Team, { palette }: ScoreValues): unknown {
  return standing ? badge(standing, { palette }) : nothing;
}
