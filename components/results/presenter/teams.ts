import { TEAM_COLORS } from "../../viewer/picture/mod.ts";
import { summary } from "../files.ts";

export const BYSTANDER_COLOR = "#8b929a";

/** Finalists take their colours in order of seed, so that they differ. With no bracket, that would name the winner. */
export function teamColor(entrant: number): string {
  const place = summary.bracket.length ? summary.standings.findIndex((row) => row.entrant === entrant) : entrant;
  return TEAM_COLORS[place % TEAM_COLORS.length];
}

/** The colours of a match's sides. Of two with the same colour, the second plays in the next one. */
export function teamColors(sides: number[]): string[] {
  const colors = sides.map(teamColor);
  const [home, away] = colors;
  if (colors.length !== 2 || home !== away) return colors;
  return [home, TEAM_COLORS[(TEAM_COLORS.indexOf(home) + 1) % TEAM_COLORS.length]];
}
