// What the page shows at the reader's lines: diagnostics and notes.

import {
  type Line,
  MapMode,
  type Range,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface Diagnostic {
  line: number;
  /** What to underline, in code points from the start of the line. `to` defaults to its end. */
  from?: number | null;
  to?: number | null;
  severity: "error" | "warning" | "info";
  message: string;
}

export interface LineNote {
  line: number;
  text: string;
  /** Becomes the note's `data-kind`, for the page's stylesheet. */
  kind: string;
}

/** Compilers blame line 0, and lines past the end. The nearest real line is better than none. */
export function lineNear(doc: Text, line: number): Line {
  return doc.line(Math.min(Math.max(line, 1), doc.lines));
}

class Label extends WidgetType {
  constructor(
    readonly className: string,
    readonly kind: string,
    readonly text: string,
  ) {
    super();
  }

  eq(other: Label) {
    return (
      this.className === other.className && this.kind === other.kind && this.text === other.text
    );
  }

  toDOM() {
    const label = document.createElement("span");
    label.className = this.className;
    label.dataset.kind = this.kind;
    // Code stands between backticks.
    this.text.split("`").forEach((part, index) => {
      if (index % 2) label.appendChild(document.createElement("code")).textContent = part;
      else label.append(part);
    });
    return label;
  }
}

/** Its text can be selected. It takes the focus then, or keys would edit at a hidden caret. */
class DiagnosticLabel extends Label {
  toDOM() {
    return Object.assign(super.toDOM(), { tabIndex: -1 });
  }
}

/** A click on it is a click at the end of its line. */
class NoteLabel extends Label {
  ignoreEvent() {
    return false;
  }
}

/** A label on the line that contains `anchor`, and the underline that belongs to it. */
interface Annotation {
  anchor: number;
  label: Label;
  underline?: Range<Decoration>;
}

interface LayerState {
  labels: Omit<Annotation, "underline">[];
  underlines: DecorationSet;
}

/**
 * Annotations that follow the text through edits until they are next set. Labels are positioned
 * again after each edit, because a mapped widget ends up inside a line when two lines are joined.
 */
function defineLayer<Item>(
  createAnnotation: (item: Item, doc: Text) => Annotation,
  positionLabel: (label: Label, line: Line, doc: Text) => Range<Decoration>,
) {
  const replace = StateEffect.define<LayerState>();
  const field = StateField.define<LayerState>({
    create: () => ({ labels: [], underlines: Decoration.none }),
    update(current, { effects, changes }) {
      const replacement = effects.find((effect) => effect.is(replace));
      if (replacement || changes.empty) return replacement?.value ?? current;
      const labels = current.labels.flatMap(({ anchor, label }) => {
        const mapped = changes.mapPos(anchor, 1, MapMode.TrackDel);
        return mapped === null ? [] : [{ anchor: mapped, label }];
      });
      return { labels, underlines: current.underlines.map(changes) };
    },
    provide: (self) =>
      EditorView.decorations.compute([self], (state) => {
        const { labels, underlines } = state.field(self);
        const add = labels.map(({ anchor, label }) =>
          positionLabel(label, state.doc.lineAt(anchor), state.doc),
        );
        return underlines.update({ add, sort: true });
      }),
  });
  function set(view: EditorView, items: Iterable<Item>) {
    const labels = [...items].map((item) => createAnnotation(item, view.state.doc));
    const underlines = Decoration.set(
      labels.flatMap(({ underline }) => underline ?? []),
      true,
    );
    view.dispatch({ effects: replace.of({ labels, underlines }) });
  }
  return { field, set };
}

const headings = { error: "Error", warning: "Warning", info: "Note" };

function annotateDiagnostic(diagnostic: Diagnostic, doc: Text): Annotation {
  const { severity, message } = diagnostic;
  const line = lineNear(doc, diagnostic.line);
  const label = new DiagnosticLabel("cm-diagnostic", severity, `${headings[severity]}: ${message}`);

  const position = (column: number) => line.from + [...line.text].slice(0, column).join("").length;
  const from = position(diagnostic.from ?? Infinity);
  const to = position(diagnostic.to ?? Infinity);
  const mark = Decoration.mark({ class: "cm-blamed", attributes: { "data-kind": severity } });
  return { anchor: line.from, label, underline: from < to ? mark.range(from, to) : undefined };
}

/**
 * A block widget at `line.to` takes over the line break, which CodeMirror then omits when it reads
 * typed text back from the DOM. So the widget goes before the next line, if there is one.
 */
function positionBelowLine(widget: Label, line: Line, doc: Text) {
  return line.to < doc.length
    ? Decoration.widget({ widget, block: true, side: -1 }).range(line.to + 1)
    : Decoration.widget({ widget, block: true, side: 1 }).range(line.to);
}

export const diagnostics = defineLayer(annotateDiagnostic, positionBelowLine);

export const notes = defineLayer(
  ({ line, text, kind }: LineNote, doc) => ({
    anchor: lineNear(doc, line).from,
    label: new NoteLabel("cm-note", kind, text),
  }),
  (widget, line) => Decoration.widget({ widget, side: 1 }).range(line.to),
);

/**
 * Typing over a selection can make Chromium copy the notes at its end, and CodeMirror then reads
 * the copies as code. So the notes go before the browser edits the DOM.
 */
export const clearNotesBeforeReplacing = EditorView.domEventHandlers({
  beforeinput(_, view) {
    const hasNotes = view.state.field(notes.field).labels.length > 0;
    if (hasNotes && !view.state.selection.main.empty && !view.composing) notes.set(view, []);
  },
});
