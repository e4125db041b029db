import { html } from "lit";
import { matchOptions, seatNames } from "../../../engine/classroom/tournament/mod.ts";
import type { Game } from "../data.ts";
import { loadEntrant, loadLab, loadRecording, summary } from "../files.ts";
import { resultOf } from "../games.ts";
import { linkTo } from "../route.ts";
import { amount, header, type Page } from "./parts.ts";

const { title, names, bracket, conditions } = summary;

/** A match to watch. `from` is the submission whose page led here. */
export async function matchPage(game: Game, from?: string): Promise<Page> {
  const { seed, sides, steps, forfeit } = game;
  const [one, other] = sides.map((side) => names[side]);
  const isDuel = sides.length === 2;
  const top = header(
    html`<a href=${linkTo({ submission: from })}>← ${from ?? title}</a>`,
    isDuel ? html`${one} <span class="faint">against</span> ${other}` : "Free-for-all",
    [html`<b>${resultOf(game)}</b>`, amount(steps, "step"), html`seed <b>${seed}</b>`],
    forfeit?.message && `${names[sides[forfeit.seat]]}: ${forfeit.message}`,
  );
  const player = await (conditions ? playedAgain(game) : recorded(game));
  player.className = "player";
  return {
    title: isDuel ? `${one} against ${other}, seed ${seed}` : `Free-for-all, seed ${seed}`,
    content: html`<div class="match">${top}${player}</div>`,
  };
}

/** The viewer words the end by the tournament's own rule, but cannot know of a forfeit. */
function verdictOf(game: Game): string | undefined {
  return game.forfeit && resultOf(game);
}

async function recorded(game: Game): Promise<HTMLElement> {
  const recording = await loadRecording(game);
  const labels = seatNames(game.sides.length).map((name, seat) => [name, names[game.sides[seat]]]);
  return Object.assign(document.createElement("critter-world"), {
    labels: Object.fromEntries(labels),
    recording: { ...recording, contest: { ...recording.contest!, verdict: verdictOf(game) } },
  });
}

/** Played by the lab, from the code and the options with which it was scored. */
async function playedAgain(game: Game): Promise<HTMLElement> {
  const { seed, sides, checksum, hasPlainLooks } = game;
  // A forfeited match stops before the step that failed, as its recording does.
  const steps = game.forfeit ? Math.max(0, game.steps - 1) : game.steps;
  const stage = bracket.flat().some(({ games }) => games.includes(game)) ? conditions!.bracket : conditions!.league;
  const { rules, world, bystanders } = stage;
  const seats = seatNames(sides.length);
  const [loaded] = await Promise.all([Promise.all(sides.map(loadEntrant)), loadLab()]);
  const entrants = loaded.map(({ code }, seat) => ({ ...code, name: seats[seat], label: names[sides[seat]] }));
  const options = matchOptions(stage, seed, seats);
  const lab = document.createElement("critter-lab");
  lab.toggleAttribute("readonly");
  lab.toggleAttribute("hide-editor");
  const verdict = verdictOf(game);
  return Object.assign(lab, {
    match: { rules, world, bystanders, options, steps, checksum, hasPlainLooks, verdict, entrants },
  });
}
