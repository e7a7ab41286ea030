// Number fields, by real key presses.

import { openFigure } from "./support/figures";
import { typeOver } from "./support/input";
import { field, openStudio } from "./support/studio";
import { expect, test } from "./support/test";
import { expectRed, flat, openPlayground } from "./support/workbench";

test("a field follows its slider after an edit that changed nothing", async ({ page }) => {
  await openStudio(page, "size=512");
  await field(page, "size").click();
  for (const key of ["End", "1", "Backspace", "Tab"]) await page.keyboard.press(key);
  await page.getByRole("radio", { name: "2048" }).click();
  await expect(field(page, "size")).toHaveValue("2048");
});

test("regional spellings give the same number", async ({ page }) => {
  await openStudio(page);
  for (const [key, text, expected] of [
    ["gain", "0,7", "0.7"],
    ["offset_x", "−2", "-2"],
    ["cells", "１２", "12"],
    ["size", "2,048", "2048"],
  ] as const) {
    await typeOver(field(page, key), `${text}\t`);
    await expect(field(page, key)).toHaveValue(expected);
    await expect(page).toHaveURL(new RegExp(`&${key}=${expected}(&|$)`));
  }
  await expect(page.locator("#notice")).toBeHidden();
});

test("text that cannot be used is named, until the next edit", async ({ page }) => {
  await openStudio(page, "size=512");
  const size = field(page, "size");
  for (const [text, message, expected] of [
    ["2,000", "Size: “2,000” could mean 2000 or 2", "512"],
    ["12px", "“12px” is not a number", "512"],
    ["9000", "is not an integer from 1 to 8192", "8192"],
  ] as const) {
    await typeOver(size, `${text}\n`);
    await expect(page.locator("#notice")).toContainText(message);
    await expect(size).toHaveValue(expected);
  }
  await typeOver(size, "64");
  await expect(page.locator("#notice")).toBeHidden();
  await size.press("Escape");
  await expect(size).toHaveValue("8192");
});

test("the arrow keys step a field", async ({ page }) => {
  const figure = await openFigure(page, "noise-1d", "layers");
  const gain = figure.getByLabel("Gain, as a number");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await gain.press(key);
  await expect(gain).toHaveValue("0.51");
  await expect(figure.locator("[name=gain]")).toHaveValue("0.51");
});

test("an int uniform has one value in its field, its slider and the shader", async ({ page }) => {
  const figure = await openPlayground(page, "uniform int n;" + flat("0.2 * float(n)"));
  await typeOver(figure.locator("[name=n-number]"), "2.7\t");
  await expect(figure.locator("[name=n-number]")).toHaveValue("3");
  await expect(figure.locator("[name=n]")).toHaveValue("3");
  await expectRed(figure, 153);
});

test("a slider's comment is read as typed, or reported", async ({ page }) => {
  const uniforms = "uniform highp float a; // –1 to 2,5=0,4\nuniform highp float b; // 0..2\n";
  const figure = await openPlayground(page, uniforms + flat("a + 0.0 * b"));
  await expectRed(figure, 102);
  await expect(figure.locator("[name=a]")).toHaveAttribute("min", "-1");
  await expect(figure.locator(".cm-diagnostic")).toContainText("the slider ignores this comment");
});
