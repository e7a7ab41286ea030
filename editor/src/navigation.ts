// Go to definition, and back.

import { openSearchPanel } from "@codemirror/search";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { type Definition, findDefinition, type SourceFile } from "./definitions";
import { createButton, createElement } from "./dom";
import { LibraryViewer } from "./library-viewer";

/** The path of the text in the editor. */
const EDITED_PATH = "";
const COMMON_PATH = "<common>";
/** The tab from which the reader came to the Common tab. */
const ORIGIN_PATH = "<origin>";

export interface NavigationOptions {
  /** The files that `#include` can name. */
  library: SourceFile[];
  /** Called for a definition in the Common text, with its span in UTF-16 code units. */
  onOpenCommon(from: number, to: number): void;
  /** Called when the reader goes back from a definition that `showDefinition` has shown. */
  onReturn(): void;
}

const markTarget = StateEffect.define<Definition>();
const targetMark = Decoration.mark({ class: "cm-target" });

/** Highlights the name that was jumped to, until the caret moves. */
const targetHighlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, selection, docChanged }) {
    const target = effects.find((effect) => effect.is(markTarget))?.value;
    if (target && target.from < target.to) {
      return Decoration.set(targetMark.range(target.from, target.to));
    }
    return selection || docChanged ? Decoration.none : current;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const isDefinitionClick = (event: MouseEvent) =>
  event.button === 0 && (event.ctrlKey || event.metaKey);

export class Navigation {
  commonText?: string;
  private history: Definition[] = [];
  private viewer?: LibraryViewer;
  private readonly status = createElement("span", { role: "status" });
  private readonly backButton = createButton("Back", () => this.goBack());
  private readonly toolbar = createElement(
    "div",
    { class: "cm-bar cm-controls cm-navigation" },
    createButton("Find", () => openSearchPanel(this.getActiveView())),
    createButton("Definition", () => this.goToDefinition()),
    this.backButton,
    this.status,
  );

  private readonly commands: Extension = [
    targetHighlight,
    // Alt with the left arrow otherwise moves the caret.
    Prec.high(
      keymap.of([
        { key: "F12", run: () => this.goToDefinition() },
        { key: "Alt-ArrowLeft", mac: "Ctrl--", run: () => this.goBack() },
      ]),
    ),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        isDefinitionClick(event) && this.goToDefinition(view.posAtCoords(event, false)),
    }),
    EditorView.updateListener.of(({ selectionSet, docChanged }) => {
      if (selectionSet || docChanged) this.render();
    }),
  ];

  /** `viewerExtensions` give a library file the editor's appearance. */
  constructor(
    private readonly editor: EditorView,
    private readonly options: NavigationOptions,
    private readonly viewerExtensions: Extension,
  ) {
    const mapHistory = EditorView.updateListener.of(({ changes }) => {
      for (const location of this.history.filter(({ path }) => path === EDITED_PATH)) {
        location.from = location.to = changes.mapPos(location.from);
      }
    });
    editor.dispatch({ effects: StateEffect.appendConfig.of([this.commands, mapHistory]) });
    this.render();
  }

  /** Closes a library file, and forgets the way back. */
  reset() {
    this.history = [];
    this.closeViewer();
  }

  /** For a jump from another tab. */
  showDefinition(from: number, to: number) {
    this.history = [{ path: ORIGIN_PATH, from: 0, to: 0 }];
    const { length } = this.editor.state.doc;
    this.showLocation({
      path: EDITED_PATH,
      from: Math.min(from, length),
      to: Math.min(to, length),
    });
  }

  closeViewer() {
    const hasFocus = this.viewer?.dom.contains(document.activeElement);
    this.viewer?.destroy();
    this.viewer = undefined;
    this.render();
    if (hasFocus) this.editor.focus();
  }

  private getActiveView() {
    return this.viewer?.view ?? this.editor;
  }

  private goToDefinition(position = this.getActiveView().state.selection.main.head) {
    const file = this.viewer?.file ?? { path: EDITED_PATH, text: this.editor.state.doc.toString() };
    const common = { path: COMMON_PATH, text: this.viewer ? "" : (this.commonText ?? "") };
    const definition = findDefinition(file, position, this.options.library, common);
    if (!definition) {
      this.render("No definition found");
      return true;
    }
    const { path, from, to } = definition;
    if (path === COMMON_PATH) {
      this.editor.dispatch({ selection: { anchor: position } });
      this.options.onOpenCommon(from, to);
      return true;
    }
    if (path !== file.path || position < from || position > to) {
      this.history.push({ path: file.path, from: position, to: position });
    }
    this.showLocation(definition);
    return true;
  }

  private goBack() {
    const location = this.history.pop();
    if (location?.path === ORIGIN_PATH) {
      this.render();
      this.options.onReturn();
    } else if (location) this.showLocation(location);
    return Boolean(location);
  }

  private leaveLibrary() {
    while (this.viewer && this.goBack());
  }

  private showLocation(location: Definition) {
    const file = this.options.library.find(({ path }) => path === location.path);
    if (file !== this.viewer?.file) {
      this.closeViewer();
      const extensions = [this.commands, this.viewerExtensions];
      this.viewer =
        file && new LibraryViewer(this.editor, file, extensions, () => this.leaveLibrary());
    }
    const view = this.getActiveView();
    const y = this.viewer ? "center" : "nearest";
    view.dispatch({
      selection: { anchor: location.from },
      effects: [
        markTarget.of(location),
        EditorView.scrollIntoView(location.from, { y, yMargin: 80 }),
      ],
    });
    view.focus();
  }

  private render(message = "") {
    const parent = this.viewer?.dom ?? this.editor.dom;
    if (this.toolbar.parentNode !== parent) parent.append(this.toolbar);
    this.backButton.disabled = this.history.length === 0;
    // With a mouse and a keyboard, the toolbar is shown only while it has something to offer.
    this.toolbar.toggleAttribute("data-active", this.history.length > 0 || message !== "");
    if (this.status.textContent !== message) this.status.textContent = message;
  }
}
