import type { Frame } from "../../../engine/session/mod.ts";
import { summary } from "../files.ts";

/** Bold on a light ground and on a dark one. Neighbours in the list, who often meet, differ most. */
const COLORS = ["#e5484d", "#2f7de1", "#1a9e5c", "#a855f7", "#e8830c", "#0e9fb3", "#e04aa5", "#8a9a12"];
const BYSTANDER = "#8b929a";

/** An entrant's colour, by its place in the standings. */
export function teamColor(entrant: number): string {
  return COLORS[summary.standings.findIndex((row) => row.entrant === entrant) % COLORS.length];
}

/** The colours of a match's sides. Of two with the same colour, the second plays in its change strip. */
export function teamColors(sides: number[]): string[] {
  const colors = sides.map(teamColor);
  if (colors.length === 2 && colors[0] === colors[1]) {
    colors[1] = COLORS[(COLORS.indexOf(colors[0]) + 1) % COLORS.length];
  }
  return colors;
}

/** The frame with each side in its team's colour, by seat, and the bystanders in gray. */
export function inTeamColors(frame: Frame, teams: string[]): Frame {
  const colors = frame.standings.map(({ name }) => teams[frame.contest!.sides.indexOf(name)] ?? BYSTANDER);
  return {
    ...frame,
    standings: frame.standings.map((standing, index) => ({ ...standing, color: colors[index] })),
    scene: { ...frame.scene!, inks: frame.scene!.species, colors },
  };
}
