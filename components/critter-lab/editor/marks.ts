// Marks problems in the text: the line is tinted, and the word underlined.
import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Problem } from "../../../engine/languages/mod.ts";

export const setMarks = StateEffect.define<readonly Problem[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, state }) {
    const problems = effects.find((effect) => effect.is(setMarks))?.value as Problem[] | undefined;
    if (!problems) return old.map(changes);
    return Decoration.set(problems.filter(({ line }) => line).flatMap((problem) => decorate(state, problem)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The word at a problem's column, or else its line without the indentation. */
export function rangeOf(state: EditorState, { line = 1, column }: Problem): { from: number; to: number } {
  const { from, to, text } = state.doc.line(Math.max(1, Math.min(line, state.doc.lines)));
  if (!column || !text) return { from: to - text.trimStart().length, to };
  const at = Math.min(from + column - 1, to - 1);
  return state.wordAt(at) ?? { from: at, to: at + 1 };
}

function decorate(state: EditorState, problem: Problem): Range<Decoration>[] {
  const { from, to } = rangeOf(state, problem);
  const line = Decoration.line({ class: `${problem.severity}-line` }).range(state.doc.lineAt(from).from);
  const word = Decoration.mark({ class: `${problem.severity}-mark`, attributes: { title: problem.message } });
  return from < to ? [line, word.range(from, to)] : [line];
}
