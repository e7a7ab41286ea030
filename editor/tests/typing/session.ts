// An editor in a browser, driven by real input events beside a `TextModel`.

import { expect } from "@playwright/test";
import type { Diagnostic, LineNote } from "../../src/annotations";
import type { Editor } from "../../src/editor";
import type { Driver } from "./drivers";
import { TextModel } from "./model";

export interface Annotations {
  diagnostics: Diagnostic[];
  notes: LineNote[];
}

interface PageState {
  editor: Editor;
  reportedText: string;
  errors: string[];
}

declare const pageState: PageState;

async function mountEditor(text: string) {
  const url = new URL("editor.js", location.href).href;
  const { createEditor } = (await import(url)) as typeof import("../../src/editor");
  const editor = createEditor(document.querySelector("#editor")!, {
    text,
    label: "Shader",
    onChange: (changed) => (pageState.reportedText = changed),
    onPickName() {},
    onOpenCommon() {},
    onReturn() {},
    library: [],
    completions: ["sin", "smoothstep", "step"].map((label) => ({ label, detail: "", info: label })),
  });
  Object.assign(window, { pageState: { editor, reportedText: text, errors: [] } });
  addEventListener("error", (event) => pageState.errors.push(event.message));
  editor.focus();
}

/** A browser reports a caret move in a later task, so this waits for a frame. */
async function readPage() {
  await new Promise(requestAnimationFrame);
  const lines = [...document.querySelectorAll(".cm-line")].map((line) => {
    const copy = line.cloneNode(true) as Element;
    copy.querySelectorAll(".cm-note").forEach((note) => note.remove());
    return copy.textContent;
  });
  const { editor, reportedText, errors } = pageState;
  return { text: editor.getText(), displayedText: lines.join("\n"), reportedText, errors };
}

export class Session {
  private readonly log: string[] = [];

  private constructor(
    private readonly driver: Driver,
    readonly model: TextModel,
  ) {}

  static async open(driver: Driver, text: string) {
    await driver.loadPage();
    await driver.evaluate(mountEditor, text);
    return new Session(driver, new TextModel(text));
  }

  async pressKeys(...chords: string[]) {
    for (const chord of chords) {
      await this.driver.pressKey(chord);
      this.model.pressKey(chord);
      await this.expectModelText(`press ${chord}`);
    }
  }

  /** Shows each candidate in turn, as an input method does, and commits the last. */
  async composeText(candidates: string[], afterCandidate: () => Promise<void>) {
    const { from } = this.model;
    let { to } = this.model;
    for (const candidate of candidates) {
      await this.driver.updateComposition(candidate);
      this.model.insertText(candidate, from, to);
      to = from + candidate.length;
      await this.expectModelText(`compose ${candidate}`);
      await afterCandidate();
    }
    await this.driver.commitComposition(this.model.text.slice(from, to));
    await this.expectModelText("commit the composition");
  }

  async setAnnotations(annotations: Annotations) {
    await this.driver.evaluate(({ diagnostics, notes }: Annotations) => {
      pageState.editor.setDiagnostics(diagnostics);
      pageState.editor.setLineNotes(notes);
    }, annotations);
    const errors = annotations.diagnostics.map(({ line, from, to }) => `${line}:${from}..${to}`);
    const notes = annotations.notes.map(({ line, text }) => `${line}:length=${text.length}`);
    await this.expectModelText(`set diagnostics [${errors.join(" ")}], notes [${notes.join(" ")}]`);
  }

  private async expectModelText(action: string) {
    const { text, anchor, head } = this.model;
    this.log.push(`${action} -> selection ${anchor}..${head}`);
    const message = `After:\n${this.log.slice(-12).join("\n")}\n`;
    const expected = { text, displayedText: text, reportedText: text, errors: [] };
    expect(await this.driver.evaluate(readPage, null), message).toEqual(expected);
  }
}
