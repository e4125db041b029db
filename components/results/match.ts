import { html, type TemplateResult } from "lit";
import { type Conditions, matchOptions, seatNames } from "../../engine/classroom/tournament/match.ts";
import type { Game } from "./data.ts";
import { loadEntrant, loadLab, summary } from "./files.ts";
import { amount, header } from "./parts.ts";
import { linkTo } from "./route.ts";

/** A match, played again by the lab from the code and options with which it was scored. */
export async function matchPage(game: Game, conditions: Conditions, from?: string): Promise<TemplateResult> {
  const [seed, sides, , winner, steps, checksum, forfeit] = game;
  const seats = seatNames(sides.length), labels = sides.map((side) => summary.names[side]);
  const [loaded] = await Promise.all([Promise.all(sides.map(loadEntrant)), loadLab()]);
  const lab = document.createElement("critter-lab");
  for (const flag of ["readonly", "hide-editor"]) lab.toggleAttribute(flag);
  Reflect.set(lab, "match", {
    rules: conditions.rules,
    options: matchOptions(conditions, seed, seats),
    steps,
    checksum,
    entrants: loaded.map(({ species, program }, seat) => ({
      name: seats[seat],
      label: labels[seat],
      species,
      program,
    })),
  });
  const top = header(
    html`<a href=${linkTo({ submission: from })}>← ${from ?? summary.title}</a>`,
    sides.length > 2 ? "Free-for-all" : html`${labels[0]} <span class="faint">against</span> ${labels[1]}`,
    [result(game, labels), amount(steps, "step"), html`seed <b>${seed}</b>`],
    forfeit && `${labels[1 - winner]}: ${forfeit}`,
  );
  return html`${top}${lab}`;
}

function result([, , scores, winner, , , forfeit]: Game, labels: string[]): TemplateResult {
  const [best, next] = scores.toSorted((a, b) => b - a);
  const how = forfeit ? "by forfeit" : `${best}–${next}${winner >= 0 && best === next ? ", on kills" : ""}`;
  return winner < 0 ? html`a draw, ${how}` : html`<b>${labels[winner]}</b> won ${how}`;
}
