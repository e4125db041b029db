import type { Extension } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** The deepest indentation that a wrapped line keeps, so that a phone has room left for its text. */
const MAX_HANG = 12;

/** Wraps long lines, and indents the rest of each further than its start. */
export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of((view): DecorationSet =>
    Decoration.set(view.viewportLineBlocks.map(({ from }) => {
      // A hanging indent would move the tab stops.
      const [indent] = /^\s*/.exec(view.state.doc.lineAt(from).text)!;
      const style = `--_hang: ${indent.includes("\t") ? 0 : Math.min(indent.length + 2, MAX_HANG)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }))
  ),
];
