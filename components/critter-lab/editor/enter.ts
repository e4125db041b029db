import { closeCompletion, currentCompletions, selectedCompletionIndex } from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

/** After a name that has been typed in full, Enter starts a new line, though the list of completions is still open. */
export const enterAfterWholeName: Extension = Prec.highest(keymap.of([{ key: "Enter", run: closeIfNameIsWhole }]));

/** It never claims the key, which goes on to the next handler. */
function closeIfNameIsWhole(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const typed = state.sliceDoc(state.wordAt(head)?.from ?? head, head);
  const hasChosenAnother = !!selectedCompletionIndex(state);
  if (!hasChosenAnother && currentCompletions(state).some(({ label }) => label === typed)) closeCompletion(view);
  return false;
}
