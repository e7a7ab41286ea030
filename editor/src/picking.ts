import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { nameAt, type Token } from "./glsl";
import { isDefinitionClick } from "./navigation";

/** Reports the name that the reader clicks, or presses Alt+Enter on. */
export function namePicking(onPick: (line: number, name: string) => void): Extension {
  function pick(view: EditorView, name: Token) {
    onPick(view.state.doc.lineAt(name.from).number, name.text);
  }

  function pickAtCaret(view: EditorView) {
    const name = nameAt(view.state, view.state.selection.main.head);
    if (name) pick(view, name);
    return Boolean(name);
  }

  function click(event: MouseEvent, view: EditorView) {
    if (isDefinitionClick(event)) return;
    const { clientX: x, clientY: y } = event;
    const name = nameAt(view.state, view.posAtCoords({ x, y }, false));
    if (!name || !view.state.selection.main.empty) return;
    // A click in the margin also lands on the nearest name.
    const [start, end] = [view.coordsAtPos(name.from, 1), view.coordsAtPos(name.to, -1)];
    if (start && end && start.left <= x && x <= end.right) pick(view, name);
  }

  return [
    keymap.of([{ key: "Alt-Enter", run: pickAtCaret }]),
    EditorView.domEventObservers({ click }),
  ];
}
