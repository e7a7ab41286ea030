import { expect, type Page } from "@playwright/test";
import { test, textOf } from "./fixture";

/** Longer than CodeMirror's delays before it opens a list and before the list takes keys. */
const LIST_DELAY_MS = 400;

async function typeAndPause(page: Page, text: string) {
  await page.keyboard.type(text);
  await page.waitForTimeout(LIST_DELAY_MS);
}

test.beforeEach(async ({ harness }) => {
  await harness.evaluate(({ editor }) => {
    editor.setText("vec2 smoo;\n\nlast");
    editor.goToLine(2);
    editor.focus();
  });
});

for (const [word, optionCount] of [
  ["s", 0],
  ["sm", 1],
] as const) {
  for (const [key, expected] of [
    ["Enter", `vec2 smoo;\nfloat t = ${word}\n!\nlast`],
    ["ArrowDown", `vec2 smoo;\nfloat t = ${word}\nlast!`],
    ["ArrowUp", `vec2 smoo;!\nfloat t = ${word}\nlast`],
    ["PageDown", `vec2 smoo;\nfloat t = ${word}\nlast!`],
  ] as const) {
    test(`${key} after "${word}" acts on the text`, async ({ page, harness }) => {
      await typeAndPause(page, `float t = ${word}`);
      const shownCount = await page.getByRole("option").count();
      await page.keyboard.press(key);
      await page.keyboard.type("!");
      expect(await textOf(harness)).toBe(expected);
      expect(shownCount).toBe(optionCount);
    });
  }
}

test("Tab accepts a suggestion, also straight after more letters", async ({ page, harness }) => {
  await page.keyboard.type("sm");
  await expect(page.getByRole("option")).toBeVisible();
  await page.waitForTimeout(LIST_DELAY_MS);
  await page.keyboard.type("o");
  await page.keyboard.press("Tab");
  expect(await textOf(harness)).toBe("vec2 smoo;\nsmoothstep\nlast");
});

for (const [word, reason] of [
  ["s", "a single letter"],
  ["smoo", "a name in the text"],
  ["sp", "not a prefix"],
] as const) {
  test(`Tab after "${word}", ${reason}, moves the focus`, async ({ page, harness }) => {
    await typeAndPause(page, word);
    await page.keyboard.press("Tab");
    expect(await textOf(harness)).toBe(`vec2 smoo;\n${word}\nlast`);
    await expect(page.getByRole("button")).toBeFocused();
  });
}

test("Escape closes the suggestions, and Tab then moves the focus", async ({ page }) => {
  await page.keyboard.type("sm");
  await expect(page.getByRole("option")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button")).toBeFocused();
});

test("a requested list takes the arrow keys and Enter", async ({ page, harness }) => {
  await page.keyboard.press("Control+Space");
  await expect(page.getByRole("option")).toHaveCount(2);
  await typeAndPause(page, "s");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  expect(await textOf(harness)).toBe("vec2 smoo;\nsmoothstep\nlast");
});

test("Ctrl+Space turns suggestions into a requested list", async ({ page, harness }) => {
  await typeAndPause(page, "sm");
  await page.keyboard.press("Control+Space");
  await page.waitForTimeout(LIST_DELAY_MS);
  await page.keyboard.press("Enter");
  expect(await textOf(harness)).toBe("vec2 smoo;\nsmoothstep\nlast");
});
