// CodeMirror behind the few calls that the page makes. Lines count from 1.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import {
  clearNotesBeforeReplacing,
  type Diagnostic,
  diagnostics,
  lineNear,
  type LineNote,
  notes,
} from "./annotations";
import { glsl } from "./glsl";
import { help, type HelpEntry } from "./help";
import { Navigation, type NavigationOptions } from "./navigation";
import { namePicking } from "./picking";
import { scrubbing } from "./scrubbing";
import { findAndReplace } from "./search";
import { theme } from "./theme";

export interface Options extends NavigationOptions {
  text: string;
  /** The editor's name, for screen readers. */
  label: string;
  /** Called after each of the reader's edits, and never from within a method of `Editor`. */
  onChange(text: string): void;
  /** Called when the reader clicks a name, or presses Alt+Enter on one. */
  onPickName(line: number, name: string): void;
  /** Offered while typing, explained on hover, and highlighted as built-ins. */
  completions: HelpEntry[];
}

/** Each `set` replaces all that the last call set. */
export interface Editor {
  getText(): string;
  /** Makes one step that the reader can undo. */
  setText(text: string): void;
  setDiagnostics(list: Diagnostic[]): void;
  setLineNotes(list: LineNote[]): void;
  /** Puts the caret on a line and scrolls to it, without taking the focus. */
  goToLine(line: number): void;
  /** The text that is compiled ahead of this one, if any. */
  setCommonText(text?: string): void;
  /** Takes the focus, and highlights a span that another editor's `onOpenCommon` has given. */
  showDefinition(from: number, to: number): void;
  focus(): void;
}

/** CodeMirror would only log an exception, and the page must hear of it. */
function reporting(callback: () => void) {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

export function createEditor(parent: Element, options: Options): Editor {
  const sharedExtensions = [
    glsl(new Set(options.completions.map((entry) => entry.label))),
    findAndReplace,
    bracketMatching(),
    lineNumbers(),
    highlightSpecialChars(),
    theme,
    EditorView.lineWrapping,
  ];
  const view = new EditorView({
    parent,
    doc: options.text,
    extensions: [
      sharedExtensions,
      help(options.completions),
      scrubbing,
      namePicking((line, name) => reporting(() => options.onPickName(line, name))),
      [diagnostics, notes].map((layer) => layer.field),
      clearNotesBeforeReplacing,
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      // Tab is left alone, so that it moves the focus on.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": options.label,
        "aria-description":
          "Alt with the up or down arrow changes the number at the caret. " +
          "Tab accepts a suggested name, and Control with Space lists all names. " +
          "F12 goes to a definition, and Control with F finds and replaces.",
        tabindex: "0",
      }),
      // A dropped file is for the page to open, not to be pasted into the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((edit) => edit.docChanged && !edit.annotation(Transaction.remote))) {
          reporting(() => options.onChange(state.doc.toString()));
        }
      }),
    ],
  });
  const navigation = new Navigation(
    view,
    {
      library: options.library,
      onOpenCommon: (from, to) => reporting(() => options.onOpenCommon(from, to)),
      onReturn: () => reporting(() => options.onReturn()),
    },
    sharedExtensions,
  );

  return {
    getText: () => view.state.doc.toString(),
    setText(text) {
      const insert = view.state.toText(text);
      if (insert.eq(view.state.doc)) return;
      navigation.reset();
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: [isolateHistory.of("full"), Transaction.remote.of(true)],
      });
    },
    setDiagnostics: (list) => diagnostics.set(view, list),
    setLineNotes: (list) => notes.set(view, list),
    goToLine(line) {
      navigation.closeViewer();
      const anchor = lineNear(view.state.doc, line).from;
      // Coming from below leaves the line near the top, with the code that follows it in sight.
      view.scrollDOM.scrollTop = view.scrollDOM.scrollHeight;
      const effects = EditorView.scrollIntoView(anchor, { yMargin: 80 });
      view.dispatch({ selection: { anchor }, effects });
    },
    setCommonText(text) {
      navigation.commonText = text;
    },
    showDefinition: (from, to) => navigation.showDefinition(from, to),
    focus() {
      navigation.closeViewer();
      view.focus();
    },
  };
}
