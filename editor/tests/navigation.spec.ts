import { AxeBuilder } from "@axe-core/playwright";
import { expect, type JSHandle, type Page } from "@playwright/test";
import { type Harness, test, textOf } from "./fixture";

const source = `#include "lib/noise.glsl"
float scale = 2.0;
float wave(float x) {
    float scale = 3.0;
    return x * scale;
}
float a = noise(1.0);
float b = sin(1.0);`;

/** `column` counts from 0. */
async function moveCaret(page: Page, harness: JSHandle<Harness>, line: number, column: number) {
  await harness.evaluate(({ editor }, line) => (editor.focus(), editor.goToLine(line)), line);
  for (let index = 0; index < column; index++) await page.keyboard.press("ArrowRight");
}

const getTargetLine = (page: Page) => page.locator(".cm-line:has(.cm-target)");

test.beforeEach(({ harness }) =>
  harness.evaluate(({ editor }, text) => editor.setText(text), source),
);

test("F12 goes to a definition, and the way back follows edits", async ({ page, harness }) => {
  await moveCaret(page, harness, 5, 15);
  await page.keyboard.press("F12");
  await expect(getTargetLine(page)).toHaveText("float scale = 3.0;");
  await page.keyboard.type("my_");
  await page.keyboard.press("Alt+ArrowLeft");
  await page.keyboard.type("my_");
  expect(await textOf(harness)).toContain("float my_scale = 3.0;\n    return x * my_scale;");
  await expect(page.getByRole("button", { name: "Back" })).toBeHidden();
});

test("a click with Control goes to a definition, and picks no name", async ({ page, harness }) => {
  const box = (await page.locator(".tok-keyword").boundingBox())!;
  await page.keyboard.down("ControlOrMeta");
  await page.mouse.click(box.x + box.width * 1.25, box.y + box.height / 2);
  await page.keyboard.up("ControlOrMeta");
  await expect(getTargetLine(page)).toHaveText("float wave(float x) {");
  await expect(page.locator(".cm-target")).toHaveText("x");
  expect(await harness.evaluate(({ picks }) => picks)).toEqual([]);
});

test("library files open read-only, and Escape returns", async ({ page, harness }) => {
  await moveCaret(page, harness, 7, 10);
  await page.keyboard.press("F12");
  const viewer = page.getByRole("textbox", { name: "lib/noise.glsl, read-only" });
  await expect(viewer).toBeFocused();
  await expect(page.locator(".cm-target")).toHaveText("noise");
  await page.keyboard.type("typed");
  await expect(viewer).not.toContainText("typed");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.keyboard.press("End");
  for (let index = 0; index < 7; index++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F12");
  await expect(getTargetLine(page)).toHaveText("float hash(float x) { return x; }");
  await page.keyboard.press("Alt+ArrowLeft");
  await expect(viewer).toBeFocused();
  await page.keyboard.press("F12");
  await page.keyboard.press("Escape");
  await expect(page.locator(".cm-library")).toHaveCount(0);
  await page.keyboard.type("my_");
  expect(await textOf(harness)).toBe(source.replace("= noise", "= my_noise"));
});

test("an include opens its file, and new text closes it", async ({ page, harness }) => {
  await moveCaret(page, harness, 1, 12);
  await page.keyboard.press("F12");
  await expect(page.locator(".cm-library")).toContainText("lib/noise.glsl");
  await harness.evaluate(({ editor }) => editor.setText("float a = noise(1.0);"));
  await expect(page.getByRole("textbox", { name: "Shader" })).toBeFocused();
  await moveCaret(page, harness, 1, 11);
  await page.keyboard.press("F12");
  await expect(page.getByRole("status")).toHaveText("No definition found");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test("the toolbar goes to a definition and back, and opens Find", async ({ page, harness }) => {
    await moveCaret(page, harness, 7, 10);
    await page.getByRole("button", { name: "Definition" }).tap();
    await expect(page.locator(".cm-library .cm-target")).toHaveText("noise");
    await page.getByRole("button", { name: "Back" }).tap();
    await expect(page.locator(".cm-library")).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Back" })).toBeDisabled();
    await page.getByRole("button", { name: "Find" }).tap();
    await expect(page.getByRole("textbox", { name: "Find" })).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
