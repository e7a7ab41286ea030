// What each key does to plain text. It knows nothing of annotations, so they must not matter.

const INDENT_WIDTH = 4;

export class TextModel {
  anchor = 0;
  head = 0;
  clipboard = "";
  /** The column that consecutive vertical moves return to. */
  private goalColumn: number | undefined;

  constructor(public text: string) {}

  get from() {
    return Math.min(this.anchor, this.head);
  }

  get to() {
    return Math.max(this.anchor, this.head);
  }

  get lines() {
    return this.text.split("\n");
  }

  /** The line of the caret, from 1. */
  get lineNumber() {
    return this.text.slice(0, this.head).split("\n").length;
  }

  clone() {
    return Object.assign(new TextModel(""), this);
  }

  insertText(text: string, from = this.from, to = this.to) {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.moveCaret(from + text.length, false);
  }

  /** @param chord a key as Playwright names it, such as `a`, `End` or `Shift+ArrowUp` */
  pressKey(chord: string) {
    const extend = chord.startsWith("Shift+");
    const key = chord.replace("Shift+", "");
    const { from, to, head, text } = this;
    const collapses = from < to && !extend;
    const line = this.getLineAt(head);
    switch (key) {
      case "ArrowLeft":
        return this.moveCaret(collapses ? from : Math.max(head - 1, 0), extend);
      case "ArrowRight":
        return this.moveCaret(collapses ? to : Math.min(head + 1, text.length), extend);
      case "ArrowUp":
        return collapses ? this.moveCaret(from, false) : this.moveVertically(false, extend);
      case "ArrowDown":
        return collapses ? this.moveCaret(to, false) : this.moveVertically(true, extend);
      case "Home": {
        const indentEnd = line.from + line.text.search(/\S|$/);
        return this.moveCaret(head === indentEnd ? line.from : indentEnd, extend);
      }
      case "End":
        return this.moveCaret(line.to, extend);
      case "Backspace":
        return this.deleteBackward();
      case "Delete":
        return this.deleteRange(from, from < to ? to : Math.min(to + 1, text.length));
      case "Enter":
        return this.insertLineBreak();
      case "Control+c":
        this.clipboard = text.slice(from, to);
        return;
      case "Control+x":
        this.clipboard = text.slice(from, to);
        return this.insertText("");
      case "Control+v":
        return this.insertText(this.clipboard);
      default:
        if (key.length !== 1) throw new Error(`The model has no rule for the key ${chord}`);
        return this.insertText(key);
    }
  }

  private getLineAt(position: number) {
    const from = this.text.slice(0, position).lastIndexOf("\n") + 1;
    const to = `${this.text}\n`.indexOf("\n", position);
    return { from, to, text: this.text.slice(from, to) };
  }

  private moveCaret(head: number, extend: boolean) {
    this.head = head;
    if (!extend) this.anchor = head;
    this.goalColumn = undefined;
  }

  private moveVertically(down: boolean, extend: boolean) {
    const line = this.getLineAt(this.head);
    const column = this.goalColumn ?? this.head - line.from;
    const position = down ? line.to + 1 : line.from - 1;
    if (position < 0 || position > this.text.length) {
      throw new Error("The model has no rule for a vertical move out of the text");
    }
    const target = this.getLineAt(position);
    this.moveCaret(Math.min(target.from + column, target.to), extend);
    this.goalColumn = column;
  }

  private deleteRange(from: number, to: number) {
    if (from < to) this.insertText("", from, to);
  }

  private deleteBackward() {
    const { from, to } = this;
    if (from < to) return this.deleteRange(from, to);
    const prefix = this.text.slice(this.getLineAt(from).from, from);
    const count = /^ +$/.test(prefix) ? prefix.length % INDENT_WIDTH || INDENT_WIDTH : 1;
    this.deleteRange(Math.max(from - count, 0), to);
  }

  private insertLineBreak() {
    let { from, to } = this;
    const line = this.getLineAt(from);
    let depth = 0;
    for (const character of this.text.slice(0, from).replace(/\/\/.*/g, "")) {
      if ("({".includes(character)) depth++;
      if (")}".includes(character)) depth = Math.max(depth - 1, 0);
    }
    if (from === to && ["()", "{}"].includes(this.text.slice(Math.max(from - 1, 0), from + 1))) {
      const closerIndent = line.text.replace(/\S.*/, "");
      this.insertText(`\n${" ".repeat(depth * INDENT_WIDTH)}`);
      this.text = `${this.text.slice(0, this.head)}\n${closerIndent}${this.text.slice(this.head)}`;
      return;
    }
    if (/^ *[)}]/.test(this.text.slice(from, line.to))) depth = Math.max(depth - 1, 0);
    while (to < line.to && this.text[to] === " ") to++;
    // CodeMirror trims the old line's indent only if its first `from` characters are blank.
    if (/^ +$/.test(line.text.slice(0, from))) from = line.from;
    this.insertText(`\n${" ".repeat(depth * INDENT_WIDTH)}`, from, to);
  }
}
