// Completion and hover help, both from the page's list.

import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { completion } from "./completion";
import { tokenAt } from "./glsl";

export interface HelpEntry {
  label: string;
  /** A signature, such as `mix(a, b, t)`. */
  detail: string;
  /** A sentence or two of plain text. */
  info: string;
}

function explain({ label, detail, info }: HelpEntry) {
  const dom = document.createElement("div");
  dom.className = "cm-help";
  dom.appendChild(document.createElement("b")).textContent = detail || label;
  dom.append(info);
  return { dom };
}

export function help(entries: HelpEntry[]): Extension {
  return [
    completion(entries),
    hoverTooltip(
      ({ state }, position) => {
        const word = tokenAt(state, position, "variableName.standard", "typeName", "keyword");
        const entry = entries.find(({ label }) => label === word?.text);
        if (!word || !entry) return null;
        return { pos: word.from, end: word.to, above: true, create: () => explain(entry) };
      },
      { hideOnChange: true },
    ),
  ];
}
