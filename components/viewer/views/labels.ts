import { type Frame, outcomeOf, type Subject } from "../../../engine/session/mod.ts";

/** A label in the page's language, with `value` in place of its `{}`. */
export type Say = (label: string, value?: unknown) => string;

/** Says labels as the `labels` attribute translates them. */
export function translator(labels: unknown): Say {
  return (label, value) => {
    const translated = Object(labels)[label];
    return (typeof translated === "string" ? translated : label).replace("{}", () => `${value}`);
  };
}

/** How the run has come out, if it is over. */
export function banner(frame: Frame, say: Say): string {
  const outcome = outcomeOf(frame);
  if (!outcome) return "";
  const { winners, isAnyoneLeft, isAtLimit } = outcome;
  const names = winners.map((name) => say(name)).join(", ");
  const nobody = isAnyoneLeft ? "The end" : "Nobody is left";
  const verdict = frame.contest?.verdict ?? say([nobody, "Winner: {}"][winners.length] ?? "Draw: {}", names);
  return isAtLimit ? `${say("Step limit")} · ${verdict}` : verdict;
}

/** The picture in words. */
export function summary({ profile, width, height, step, standings }: Frame, say: Say): string {
  const counts = standings.filter(({ isListed }) => isListed).map(({ name, alive }) => `${say(name)} ${alive}`);
  return `${say(profile.name)}, ${width} × ${height}. ${say("Step {}", step)}: ${counts.join(", ")}`;
}

/** Whether an agent is dead, and the last that befell it. */
export function fateOf({ alive, fate }: Subject, say: Say): string {
  const parts = alive ? [] : [say("Dead")];
  if (fate?.cause) parts.push(say(fate.cause));
  if (fate?.by) parts.push(say("by {}", say(fate.by)));
  if (fate) parts.push(say("in step {}", fate.step));
  return parts.join(" · ");
}

/** An agent's last fight: "bird beat ant · pounce against roar · in step 7". */
export function fightOf({ species, fight }: Subject, say: Say): string {
  if (!fight) return "";
  const [winner, loser] = fight.hasWon ? [species, fight.rival] : [fight.rival, species];
  const parts = [`${say(winner)} ${say("beat")} ${say(loser)}`];
  const attacks = fight.detail?.split(" against ").map((attack) => say(attack));
  if (attacks) parts.push(attacks.join(` ${say("against")} `));
  return [...parts, say("in step {}", fight.step)].join(" · ");
}
