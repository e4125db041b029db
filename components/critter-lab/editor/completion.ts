import {
  completeAnyWord,
  type Completion,
  CompletionContext,
  type CompletionSource,
  ifNotIn,
} from "@codemirror/autocomplete";
import type { Member, Vocabulary } from "../../../engine/languages/mod.ts";

const NOT_CODE = ["string", "string.special", "comment"];

/** Completes the constants, the base classes' members and what those lead to, and else the file's own words. */
export function completeNames({ globals, inherited, membersOf }: Vocabulary): CompletionSource {
  const inheritedNames = inherited.map(describe);
  const globalNames = globals.map((name) => describe({ name }));

  async function offersAfter(owner: string | undefined, context: CompletionContext): Promise<readonly Completion[]> {
    if (owner && Object.hasOwn(membersOf, owner)) return membersOf[owner].map(describe);
    const words = await completeAnyWord(new CompletionContext(context.state, context.pos, true));
    const known = [...!owner || owner === "this" ? inheritedNames : [], ...owner ? [] : globalNames];
    const labels = new Set(known.map(({ label }) => label));
    return [...known, ...words!.options.filter(({ label }) => !labels.has(label))];
  }

  return ifNotIn(NOT_CODE, async (context) => {
    const [, owner, word] = context.matchBefore(/(?:[\w$]+\.)?[\w$]*/)!.text.match(/(?:(.+)\.)?(.*)/)!;
    const isWanted = owner || word || context.explicit;
    const isNumber = /^\d/.test(owner ?? word);
    if (!isWanted || isNumber) return null;
    return { from: context.pos - word.length, validFor: /^[\w$]*$/, options: await offersAfter(owner, context) };
  });
}

function describe({ name, parameters, type, doc }: Member): Completion {
  const call = parameters ? `(${parameters.map(([parameter]) => parameter).join(", ")})` : "";
  return { label: name, detail: type ? `${call}: ${type}` : call, info: doc, boost: 1 };
}
