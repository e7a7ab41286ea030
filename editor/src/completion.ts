// Name completion. A list that opens while typing takes only Tab and Escape, so that Enter and the
// arrow keys keep their meaning. A list that the reader requests takes those too.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  type Completion,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
  selectedCompletion,
  startCompletion,
} from "@codemirror/autocomplete";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { type KeyBinding, keymap } from "@codemirror/view";

/** A single letter is more often a variable than the start of a built-in. */
const MIN_PREFIX_LENGTH = 2;

function findWordBeforeCaret(context: CompletionContext) {
  if (context.tokenBefore(["comment", "meta", "number", "propertyName"])) return null;
  return context.matchBefore(/\w*/);
}

/** Whether `word` stands in the text at another position than the one being typed. */
function isUsedElsewhere(state: EditorState, word: string) {
  const code = state.doc.toString().replace(/\/\/.*|\/\*[^]*?\*\//g, " ");
  return (code.match(new RegExp(`\\b${word}\\b`, "g")) ?? []).length > 1;
}

export function completion(entries: Completion[]): Extension {
  // Copies, so that the selected option tells which kind of list is open.
  const requestedOptions = entries.map((entry) => ({ ...entry }));
  const isListRequested = (state: EditorState) =>
    requestedOptions.some((option) => option === selectedCompletion(state));

  function listAllNames(context: CompletionContext): CompletionResult | null {
    const word = findWordBeforeCaret(context);
    return word && { from: word.from, options: requestedOptions, validFor: /^\w*$/ };
  }

  /** Suggests nothing for a name of the reader's own, such as `st`. */
  function suggestNames(context: CompletionContext): CompletionResult | null {
    const { state, pos } = context;
    const word = findWordBeforeCaret(context);
    if (!word || word.text.length < MIN_PREFIX_LENGTH) return null;
    const options = entries.filter(({ label }) => label.startsWith(word.text));
    const isComplete = /\w/.test(state.sliceDoc(pos, pos + 1)) || isUsedElsewhere(state, word.text);
    if (isComplete || options.length === 0) return null;
    return { from: word.from, options, update: (_result, _from, _to, next) => suggestNames(next) };
  }

  const restrictToRequestedList = ({ run, ...binding }: KeyBinding): KeyBinding => ({
    ...binding,
    run:
      run === startCompletion || run === closeCompletion
        ? run
        : (view) => isListRequested(view.state) && Boolean(run?.(view)),
  });

  return [
    autocompletion({
      override: [(context) => (context.explicit ? listAllNames : suggestNames)(context)],
      defaultKeymap: false,
      icons: false,
      maxRenderedOptions: 8,
    }),
    Prec.highest(
      keymap.of([
        ...completionKeymap.map(restrictToRequestedList),
        { key: "Tab", run: acceptCompletion },
      ]),
    ),
  ];
}
