// Find and replace. CodeMirror's own panel is too wide for a phone, and counts no matches.

import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  replaceAll,
  replaceNext,
  search,
  SearchQuery,
  setSearchQuery,
} from "@codemirror/search";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, keymap, type Panel, runScopeHandlers } from "@codemirror/view";
import { createButton, createElement } from "./dom";

const MAX_COUNTED_MATCHES = 999;
const OPTIONS = [
  ["caseSensitive", "Aa", "Match case"],
  ["wholeWord", "Word", "Match whole words"],
  ["regexp", ".*", "Use a regular expression"],
] as const;

function describeMatches(state: EditorState): string {
  const query = getSearchQuery(state);
  if (!query.valid) return query.search ? "Invalid pattern" : "";
  const { from, to } = state.selection.main;
  const cursor = query.getCursor(state);
  let [matchCount, selectedNumber] = [0, 0];
  for (let match = cursor.next(); !match.done; match = cursor.next()) {
    if (++matchCount > MAX_COUNTED_MATCHES) return `${MAX_COUNTED_MATCHES}+ found`;
    if (match.value.from === from && match.value.to === to) selectedNumber = matchCount;
  }
  return selectedNumber ? `${selectedNumber} of ${matchCount}` : `${matchCount} found`;
}

function selectNearestMatch(view: EditorView) {
  const { state } = view;
  const query = getSearchQuery(state);
  if (!query.valid) return;
  let match = query.getCursor(state, state.selection.main.from).next();
  if (match.done) match = query.getCursor(state).next();
  if (match.done) return;
  view.dispatch({
    selection: { anchor: match.value.from, head: match.value.to },
    scrollIntoView: true,
    userEvent: "select.search",
  });
}

function createField(name: string, label: string) {
  return createElement("input", {
    name,
    placeholder: label,
    "aria-label": label,
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
}

function createSearchPanel(view: EditorView): Panel {
  const findField = createField("find", "Find");
  findField.setAttribute("main-field", "true");
  const replaceField = createField("replace", "Replace with");
  const status = createElement("span", { role: "status" });

  function updateQuery(change: Partial<SearchQuery>) {
    // `literal`, because a backslash in GLSL is not an escape.
    const query = new SearchQuery({ ...getSearchQuery(view.state), ...change, literal: true });
    view.dispatch({ effects: setSearchQuery.of(query) });
    if (change.replace === undefined) selectNearestMatch(view);
  }
  findField.addEventListener("input", () => updateQuery({ search: findField.value }));
  replaceField.addEventListener("input", () => updateQuery({ replace: replaceField.value }));

  const toggles = OPTIONS.map(([key, text, label]) => {
    const toggle = () => updateQuery({ [key]: !getSearchQuery(view.state)[key] });
    return { key, button: createButton(text, toggle, label) };
  });
  const findRow = createElement(
    "div",
    {},
    findField,
    createButton("↑", () => findPrevious(view), "Previous match"),
    createButton("↓", () => findNext(view), "Next match"),
    createButton("×", () => closeSearchPanel(view), "Close find"),
  );
  const replaceRow = createElement(
    "div",
    {},
    replaceField,
    createButton("Replace", () => replaceNext(view)),
    createButton("All", () => replaceAll(view), "Replace all"),
  );
  const optionRow = createElement("div", {}, ...toggles.map(({ button }) => button), status);
  const rows = view.state.readOnly ? [findRow, optionRow] : [findRow, replaceRow, optionRow];
  const dom = createElement("div", { class: "cm-find cm-controls" }, ...rows);

  dom.addEventListener("keydown", (event) => {
    // Safari ends a composition before the `keydown` of its Enter, which has key code 229.
    if (event.isComposing || event.keyCode === 229) return event.stopPropagation();
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
      if (event.target === replaceField) replaceNext(view);
      else (event.shiftKey ? findPrevious : findNext)(view);
    } else if (!runScopeHandlers(view, event, "search-panel")) return;
    event.preventDefault();
  });

  function render(state: EditorState) {
    const query = getSearchQuery(state);
    // Assigning even the same value would end an input method's composition.
    if (findField.value !== query.search) findField.value = query.search;
    if (replaceField.value !== query.replace) replaceField.value = query.replace;
    for (const { key, button } of toggles) button.setAttribute("aria-pressed", String(query[key]));
    status.textContent = describeMatches(state);
  }
  render(view.state);

  return {
    dom,
    top: true,
    mount() {
      findField.focus();
      findField.select();
    },
    update({ state, startState, docChanged, selectionSet }) {
      const hasNewQuery = getSearchQuery(state) !== getSearchQuery(startState);
      if (docChanged || selectionSet || hasNewQuery) render(state);
    },
  };
}

const scope = "editor search-panel";

export const findAndReplace: Extension = [
  search({ createPanel: createSearchPanel, literal: true }),
  keymap.of([
    { key: "Mod-f", run: openSearchPanel, scope },
    { key: "Mod-g", run: findNext, shift: findPrevious, scope, preventDefault: true },
    { key: "F3", run: findNext, shift: findPrevious, scope, preventDefault: true },
    { key: "Escape", run: closeSearchPanel, scope },
  ]),
];
