// Find, replace and go to definition, in the playground.

import { expect, test } from "./support/test";
import { editor, expectRed, flat, openPlayground, replaceText } from "./support/workbench";

test("a replacement changes the picture", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.1 + 0.1"));
  await editor(page).press("ControlOrMeta+f");
  await page.keyboard.type("0.1");
  await page.getByRole("textbox", { name: "Replace with" }).fill("0.4");
  await page.getByRole("button", { name: "Replace all" }).click();
  await expectRed(figure, 204);
});

test("F12 opens the library at a definition, and Escape closes it", async ({ page }) => {
  await openPlayground(page, '#include "noise/value.glsl"\n#define HASH hash2');
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.press("F12");
  await expect(page.getByRole("textbox", { name: "noise/hash.glsl, read-only" })).toBeFocused();
  const line = page.locator(".cm-line:has(.cm-target)");
  await expect(line).toContainText("uint hash2(ivec2 cell, uint seed)");
  await expect(line).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(editor(page)).toBeFocused();
});

test("F12 goes to the Common tab, and Back returns", async ({ page }) => {
  await openPlayground(page, "#define RED level");
  await page.locator("[data-setup=list-tabs]").click();
  await page.getByRole("button", { name: "Common", exact: true }).click();
  await replaceText(page, "// 🌊\nconst float level = 0.2;");
  await page.getByRole("radio", { name: /^Image/ }).check();
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.press("F12");
  await expect(page.getByRole("radio", { name: "Common" })).toBeChecked();
  await expect(page.locator(".cm-target")).toHaveText("level");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toContainText("#define RED level");
});
