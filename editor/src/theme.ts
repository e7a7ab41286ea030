// Every colour comes from the page's variables, so light and dark need nothing here.

import { EditorView } from "@codemirror/view";

const tint = (colour: string, percent: number) =>
  `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

const helpText = { padding: "0.5em 0.75em", maxWidth: "min(26em, 80vw)", whiteSpace: "pre-line" };

export const theme = EditorView.theme({
  "&": { color: "var(--text)", backgroundColor: "var(--panel)" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--text)", padding: "0.6em 0", outline: "none" },
  // Lines wrap, which frees sideways swipes for numbers. An inline span cannot claim them itself.
  ".cm-line": {
    padding: "0 0.75em 0 3.15em",
    textIndent: "-2.4em",
    touchAction: "pan-y pinch-zoom",
  },
  ".cm-gutters": {
    color: "var(--muted)",
    backgroundColor: "var(--panel)",
    borderColor: "var(--rule)",
  },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.6em" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--muted)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },

  ".tok-number": {
    cursor: "ew-resize",
    textDecoration: "underline dotted",
    textUnderlineOffset: "0.25em",
  },

  "[data-kind]": { "--tone": "var(--accent)" },
  "[data-kind=error]": { "--tone": "var(--error, #e5484d)" },
  "[data-kind=warning]": { "--tone": "var(--warning, #c98200)" },
  ".cm-blamed": { textDecoration: "underline wavy var(--tone)", textDecorationSkipInk: "none" },
  ".cm-diagnostic": {
    display: "block",
    padding: "0.2em 0.75em",
    boxShadow: "inset 3px 0 var(--tone)",
    backgroundColor: tint("var(--tone)", 12),
  },
  ".cm-note": {
    marginLeft: "0.8em",
    display: "inline-block",
    textIndent: "0",
    lineHeight: "1.3",
    padding: "0.1em 0.45em",
    borderRadius: "4px",
    fontSize: "0.9em",
    backgroundColor: tint("var(--tone)", 14),
  },

  ".cm-searchMatch": { backgroundColor: tint("var(--accent)", 16) },
  ".cm-searchMatch-selected, .cm-target": {
    backgroundColor: tint("var(--accent)", 16),
    outline: "1px solid var(--accent)",
    borderRadius: "2px",
  },
  ".cm-panels": { position: "static", zIndex: "auto", color: "inherit", background: "none" },
  ".cm-panels-top": { borderBottom: "1px solid var(--rule)" },
  ".cm-controls": { padding: "4px 6px", fontFamily: "var(--sans, sans-serif)" },
  ".cm-controls :is(button, input)": {
    boxSizing: "border-box",
    minWidth: "30px",
    minHeight: "30px",
    margin: "0",
    padding: "0 0.55em",
    border: "0",
    borderRadius: "6px",
    color: "inherit",
    background: "none",
    font: "inherit",
  },
  ".cm-controls button:is(:hover:enabled, [aria-pressed=true])": {
    background: tint("var(--accent)", 16),
  },
  ".cm-controls button[aria-pressed=true]": { boxShadow: "inset 0 0 0 1px var(--accent)" },
  ".cm-controls button:disabled": { cursor: "default", opacity: "0.45" },
  ".cm-controls input[name]": {
    flex: "1",
    width: "0",
    border: "1px solid var(--rule)",
    background: "var(--paper)",
    fontFamily: "var(--mono)",
    "&::placeholder": { color: "var(--muted)" },
  },
  ".cm-controls [role=status]": { marginLeft: "auto", color: "var(--muted)" },
  ".cm-find": { display: "flex", flexWrap: "wrap", gap: "4px 10px" },
  ".cm-find > div, .cm-bar": { display: "flex", gap: "2px", alignItems: "center" },
  ".cm-find > div": { flex: "1 1 17em" },
  ".cm-navigation": { order: "1", borderTop: "1px solid var(--rule)" },
  "@media not all and (any-pointer: coarse)": {
    ".cm-navigation:not([data-active])": { display: "none" },
  },
  ".cm-library": {
    position: "absolute",
    inset: "0",
    display: "flex",
    flexDirection: "column",
    overflow: "hidden",
    borderRadius: "inherit",
    outline: "2px solid var(--muted)",
    backgroundColor: "var(--panel)",
    "& > :first-child": { justifyContent: "space-between", borderBottom: "1px solid var(--rule)" },
    "& > .cm-editor": { flex: "1", minHeight: "0", outline: "none" },
    "& .tok-number": { cursor: "auto", textDecoration: "none" },
  },

  ".cm-tooltip": {
    color: "var(--text)",
    backgroundColor: "var(--paper)",
    border: "1px solid var(--rule)",
    borderRadius: "6px",
    boxShadow: "0 4px 16px #0002",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    fontFamily: "var(--mono)",
    maxHeight: "none",
    "& > li": { padding: "0.25em 0.75em" },
    "& > li[aria-selected]": { color: "var(--text)", background: tint("var(--accent)", 18) },
    "& > li[aria-selected] .cm-completionDetail": { color: "inherit" },
  },
  ".cm-tooltip-autocomplete > ul > li[aria-selected]::before": {
    content: '"Tab"',
    float: "right",
    marginLeft: "1em",
    padding: "0 0.4em",
    borderRadius: "4px",
    boxShadow: "0 0 0 1px var(--muted)",
    fontSize: "0.8em",
  },
  ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "bold" },
  ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal", marginLeft: "1em" },
  ".cm-tooltip.cm-completionInfo": helpText,
  ".cm-help": { ...helpText, "& b": { display: "block", fontFamily: "var(--mono)" } },
});
