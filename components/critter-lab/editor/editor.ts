import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { history, historyKeymap, indentWithTab, standardKeymap, toggleComment } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { type Api, editorOf, type Problem, type SourceFile, type Target } from "../../../engine/languages/mod.ts";
import { completeNames } from "./completion.ts";
import { enterAfterWholeName } from "./enter.ts";
import { highlighter, refinedGrammar } from "./language.ts";
import { marks, rangeOf, setMarks } from "./marks.ts";
import { wrapping } from "./wrapping.ts";

/** Read from the engine's doc comments by the build. */
declare const ENGINE_API: Api;

/** What the editor shows. */
export interface EditorContent {
  file: SourceFile;
  /** Those of other files are passed over. */
  problems: readonly Problem[];
  /** The world whose names are completed. A file that defines a world has none. */
  target?: Target;
  /** Until then the file is plain text. */
  isLanguageLoaded: boolean;
  isReadonly: boolean;
}

const SETTINGS = ["target", "isLanguageLoaded", "isReadonly"] as const;
const settings = new Compartment();

/** One CodeMirror view over several files. Each file keeps its own cursor and undo history. */
export class CodeEditor {
  readonly #view: EditorView;
  readonly #onEdit: (file: SourceFile) => void;
  readonly #statesByName = new Map<string, EditorState>();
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
    const { file: { name, text }, problems } = content;
    const view = this.#view;
    const before = this.#shown;
    const isOtherFile = before?.file.name !== name;
    this.#shown = content;
    if (isOtherFile) {
      if (before) this.#statesByName.set(before.file.name, view.state);
      view.setState(this.#statesByName.get(name) ?? this.#createState(text));
    }
    if (view.state.doc.toString() !== text) {
      // As a change of its own, so that Ctrl+Z brings the earlier text back.
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, userEvent: "swap" });
    }
    if (isOtherFile || SETTINGS.some((key) => before[key] !== content[key])) {
      view.dispatch({ effects: settings.reconfigure(settingsFor(content)) });
    }
    if (isOtherFile || before.problems !== problems) {
      view.dispatch({ effects: setMarks.of(problems.filter(({ file }) => file === name)) });
    }
  }

  /** Scrolls to a problem in the file in view. CodeMirror's own scrolling would move the page too. */
  scrollTo(problem: Problem): void {
    const { scrollDOM, state } = this.#view;
    scrollDOM.scrollTop = this.#view.lineBlockAt(rangeOf(state, problem).from).top - scrollDOM.clientHeight / 3;
  }

  /** Puts the cursor at a problem in the file in view. */
  focusOn(problem: Problem): void {
    this.scrollTo(problem);
    this.#view.dispatch({ selection: { anchor: rangeOf(this.#view.state, problem).from }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #createState(doc: string): EditorState {
    const reportEdits = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions[0].isUserEvent("swap")) return;
      this.#onEdit({ name: this.#shown!.file.name, text: state.doc.toString() });
    });
    return EditorState.create({ doc, extensions: [basics(), settings.of([]), reportEdits] });
  }
}

function basics(): Extension {
  return [
    lineNumbers(),
    wrapping,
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
    enterAfterWholeName,
    // In every file's state, since a completion that is pending outlasts the change to another file.
    autocompletion({ icons: false }),
    keymap.of([
      { key: "Mod-/", run: toggleComment },
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...standardKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
  ];
}

function settingsFor({ file, target, isLanguageLoaded, isReadonly }: EditorContent): Extension {
  return [
    isLanguageLoaded ? languageSupport(file.name, target) : [],
    EditorState.readOnly.of(isReadonly),
    EditorView.contentAttributes.of({ "aria-label": file.name, "aria-describedby": "editor-keys", tabindex: "0" }),
  ];
}

function languageSupport(fileName: string, target?: Target): Extension {
  const { grammar, indent, vocabulary } = editorOf(fileName);
  return [
    refinedGrammar(grammar),
    indentUnit.of(indent),
    autocompletion({ override: [completeNames(vocabulary(target, ENGINE_API))] }),
  ];
}
