// `--species`: which of a submission's species is entered.
import type { Choices, Field } from "../../../engine/classroom/tournament/mod.ts";

/** Each value is a list of names for all who have one, or "submission=name". `usual` are the assignment's choices. */
export function readChoices(values: string[], usual: Choices): Choices {
  const demanded = new Map<string, string>();
  const preferred: string[] = [];
  for (const value of values) {
    const [, submission, species] = /^(?:([^]*)=)?([^=]*)$/.exec(value.normalize())!;
    if (submission === undefined) preferred.push(...species.toLowerCase().match(/[^\s,;]+/g) ?? []);
    else demanded.set(submission, species.trim().toLowerCase());
  }
  return { ...usual, demanded, preferred: [...preferred, ...usual.preferred ?? []] };
}

/** Says how to choose, to those whose only fault is that nobody has. */
export function withAdvice({ entrants, absentees }: Field): Field {
  const advised = absentees.map((absentee) => {
    const { needsChoice, fault, name, candidates } = absentee;
    const advice = `Choose one, as in --species "${name}=${candidates[0]}".`;
    return needsChoice ? { ...absentee, fault: `${fault} ${advice}` } : absentee;
  });
  return { entrants, absentees: advised };
}
