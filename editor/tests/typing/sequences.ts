// Seeded random input, biased to the ends of annotated lines.

import type { TextModel } from "./model";
import type { Annotations, Session } from "./session";

/** A line longer than this could wrap, and the model has no visual rows. */
const MAX_LINE_LENGTH = 80;
const MIN_TEXT_LENGTH = 60;

const CHARACTERS = [..."sstmi05.;;/  "];
const MOVES = ["End", "End", "End", "Home", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const COMPOSITIONS = [
  ["ㅎ", "하", "한"],
  ["n", "に", "にほ", "日本"],
  ["´", "é"],
];
const NOTE_TEXTS = ["t = 0.25", "p = (0.5, 1.5)", `m = ${"(0.125, 0.250, 0.375) ".repeat(8)}`];

class Random {
  constructor(private state: number) {}

  /** An integer from 0 to `count - 1`, by mulberry32. */
  nextIndex(count: number) {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % count;
  }

  pickItem<Item>(items: readonly Item[]) {
    return items[this.nextIndex(items.length)]!;
  }
}

function generateAnnotations(random: Random, model: TextModel): Annotations {
  const pickLines = () =>
    Array.from(
      { length: random.nextIndex(5) },
      () => model.lineNumber + random.pickItem([0, 0, 0, -1, 1, -2, 2, 99]),
    );
  return {
    diagnostics: pickLines().map((line) => ({
      line,
      from: random.pickItem([null, 0, random.nextIndex(30)]),
      to: random.pickItem([null, random.nextIndex(40)]),
      severity: random.pickItem(["error", "warning", "info"] as const),
      message: random.pickItem(["Expected `;`.", "`s` is not declared."]),
    })),
    notes: pickLines().map((line) => ({ line, kind: "value", text: random.pickItem(NOTE_TEXTS) })),
  };
}

function generateKey(random: Random, model: TextModel) {
  const move = random.pickItem(MOVES);
  const clipboardKeys = model.from < model.to ? ["Control+c", "Control+x"] : [];
  return random.pickItem([
    ...[1, 2, 3].map(() => random.pickItem(CHARACTERS)),
    ...[move, move, move, `Shift+${move}`, `Shift+${move}`],
    ...["Backspace", "Delete", "Enter"],
    ...clipboardKeys,
    ...(model.clipboard ? ["Control+v"] : []),
  ]);
}

/** Whether the model has a rule for `chord` here, and the text stays a useful size after it. */
function isKeyAllowed(model: TextModel, chord: string) {
  if (chord.endsWith("ArrowUp")) return model.lineNumber > 1;
  if (chord.endsWith("ArrowDown")) return model.lineNumber < model.lines.length;
  const next = model.clone();
  next.pressKey(chord);
  return (
    next.text.length >= MIN_TEXT_LENGTH && next.lines.every((line) => line.length < MAX_LINE_LENGTH)
  );
}

export async function runRandomSequence(session: Session, seed: number, keyCount: number) {
  const random = new Random(seed);
  const { model } = session;
  const annotateSometimes = async () => {
    if (random.nextIndex(3) === 0) await session.setAnnotations(generateAnnotations(random, model));
  };
  await session.pressKeys(...Array<string>(random.nextIndex(model.lines.length)).fill("ArrowDown"));
  await session.setAnnotations(generateAnnotations(random, model));
  for (let pressedCount = 0; pressedCount < keyCount;) {
    if (random.nextIndex(20) === 0 && isKeyAllowed(model, "x")) {
      const candidates = random.pickItem(COMPOSITIONS);
      await session.composeText(candidates, annotateSometimes);
      // The model's columns are those of the screen only while no wide character is left.
      await session.pressKeys(...[...candidates.at(-1)!.replace("é", "")].map(() => "Backspace"));
    }
    const chord = generateKey(random, model);
    if (!isKeyAllowed(model, chord)) continue;
    await session.pressKeys(chord);
    pressedCount++;
    await annotateSometimes();
  }
}
