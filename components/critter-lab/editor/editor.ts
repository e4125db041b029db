import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap, indentWithTab, standardKeymap, toggleComment } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  type StreamParser,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { languageOf, type Problem, type SourceFile } from "../../../engine/languages/mod.ts";
import { completeEngineNames } from "./completion.ts";
import { grammar, highlighter } from "./language.ts";
import { marks, rangeOf, setMarks } from "./marks.ts";
import { wrapping } from "./wrapping.ts";

/** What the editor shows. */
export interface EditorContent {
  files: readonly SourceFile[];
  /** The name of the file in view. */
  current: string;
  problems: readonly Problem[];
  rules: string;
  readonly: boolean;
  /** Java's grammar, once it has been loaded. */
  java?: StreamParser<unknown>;
}

const settings = new Compartment();

/** One CodeMirror view over several files. Each file keeps its own cursor and undo history. */
export class Editor {
  readonly #view: EditorView;
  readonly #onEdit: (file: SourceFile) => void;
  readonly #states = new Map<string, EditorState>();
  #shown?: EditorContent;

  constructor(root: ShadowRoot, onEdit: (file: SourceFile) => void) {
    this.#onEdit = onEdit;
    this.#view = new EditorView({ root });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  show(content: EditorContent): void {
    const { files, current, problems } = content, before = this.#shown, view = this.#view;
    const text = files.find(({ name }) => name === current)?.text ?? "", switched = before?.current !== current;
    this.#shown = content;
    if (switched) {
      if (before) this.#states.set(before.current, view.state);
      view.setState(this.#states.get(current) ?? this.#createState(text));
    }
    if (view.state.doc.toString() !== text) {
      // As a change of its own, so that Ctrl+Z brings the earlier text back.
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, userEvent: "swap" });
    }
    if (switched || (["rules", "readonly", "java"] as const).some((key) => before[key] !== content[key])) {
      view.dispatch({ effects: settings.reconfigure(settingsFor(content)) });
    }
    if (switched || before.problems !== problems) {
      view.dispatch({ effects: setMarks.of(problems.filter(({ file }) => file === current)) });
    }
  }

  /** Puts the cursor where a problem is, in the file in view. */
  reveal(problem: Problem, focus: boolean): void {
    const { from } = rangeOf(this.#view.state, problem), { scrollDOM } = this.#view;
    // CodeMirror's own scrolling would move the page too.
    scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 3;
    if (!focus) return;
    this.#view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #createState(doc: string): EditorState {
    const report = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions[0].isUserEvent("swap")) {
        this.#onEdit({ name: this.#shown!.current, text: state.doc.toString() });
      }
    });
    return EditorState.create({ doc, extensions: [basics(), settings.of([]), report] });
  }
}

const basics = (): Extension => [
  lineNumbers(),
  wrapping,
  // What follows the editor sticks to the bottom of the screen, and may cover its last lines.
  EditorView.scrollMargins.of(({ dom }) => {
    const cover = dom.parentElement?.nextElementSibling?.getBoundingClientRect();
    return cover ? { bottom: Math.max(0, dom.getBoundingClientRect().bottom - cover.top) } : null;
  }),
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(highlighter),
  marks,
  // The lab opens a dropped file in a tab; CodeMirror would paste it.
  EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
  keymap.of([
    { key: "Mod-/", run: toggleComment },
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...standardKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

function settingsFor({ current, rules, readonly, java }: EditorContent): Extension {
  const inJava = languageOf(current) === "java";
  return [
    inJava && !java ? [] : grammar(inJava ? java : undefined),
    indentUnit.of(inJava ? "    " : "  "),
    autocompletion({ override: [completeEngineNames(rules, inJava)], icons: false }),
    EditorState.readOnly.of(readonly),
    EditorView.contentAttributes.of({ "aria-label": current, "aria-describedby": "editor-keys", tabindex: "0" }),
  ];
}
