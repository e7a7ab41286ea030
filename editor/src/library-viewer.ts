// Shows a library file, read-only, over the editor.

import { defaultKeymap } from "@codemirror/commands";
import { closeSearchPanel } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { SourceFile } from "./definitions";
import { createButton, createElement } from "./dom";

export class LibraryViewer {
  readonly dom: HTMLElement;
  readonly view: EditorView;

  /** `onClose` is called for Escape and the Close button, and must call `destroy`. */
  constructor(
    private readonly parent: EditorView,
    readonly file: SourceFile,
    extensions: Extension,
    onClose: () => void,
  ) {
    const label = `${file.path}, read-only`;
    const header = createElement(
      "div",
      { class: "cm-bar cm-controls" },
      createElement("span", {}, label),
      createButton("Close", onClose),
    );
    this.dom = parent.dom.appendChild(createElement("div", { class: "cm-library" }, header));
    this.view = new EditorView({
      parent: this.dom,
      doc: file.text,
      extensions: [
        extensions,
        keymap.of(defaultKeymap),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ "aria-label": label, inputmode: "none", tabindex: "0" }),
      ],
    });
    this.dom.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
      event.preventDefault();
      onClose();
    });
    // What the viewer covers must not take the focus.
    closeSearchPanel(parent);
    parent.scrollDOM.inert = true;
  }

  destroy() {
    this.parent.scrollDOM.inert = false;
    this.view.destroy();
    this.dom.remove();
  }
}
