import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { source, test, textOf } from "./fixture";

test.beforeEach(({ page }) => page.getByRole("textbox").press("ControlOrMeta+f"));

test("Enter steps through the matches, and Escape leaves one selected", async ({
  page,
  harness,
}) => {
  await page.keyboard.type("float");
  await expect(page.getByRole("status")).toHaveText("1 of 3");
  await page.keyboard.press("Shift+Enter");
  await expect(page.getByRole("status")).toHaveText("3 of 3");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.type("int");
  expect(await textOf(harness)).toBe(source.replace("float", "int"));
});

test("replacements are reported, and can be undone", async ({ page, harness }) => {
  await page.keyboard.type("float");
  await page.getByRole("textbox", { name: "Replace with" }).fill("\\n");
  await page.keyboard.press("Enter");
  const replacedOnce = source.replace("float", "\\n");
  await page.getByRole("button", { name: "Replace all" }).click();
  const expected = [replacedOnce, source.replaceAll("float", "\\n")];
  expect(await harness.evaluate(({ changes }) => changes)).toEqual(expected);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await textOf(harness)).toBe(replacedOnce);
});

test("options narrow the search, and an invalid pattern is reported", async ({ page }) => {
  const [field, status] = [page.getByRole("textbox", { name: "Find" }), page.getByRole("status")];
  await field.fill("ES");
  await expect(status).toHaveText("1 of 2");
  await page.getByRole("button", { name: "Match whole words" }).click();
  await expect(status).toHaveText("1 of 1");
  await page.getByRole("button", { name: "Match case" }).click();
  await expect(status).toHaveText("0 found");
  await page.getByRole("button", { name: "Use a regular expression" }).click();
  await field.fill("(wave|sin");
  await expect(status).toHaveText("Invalid pattern");
  await field.fill("(wave|sin)");
  await expect(status).toHaveText("1 of 2");
});

test("an input method's Enter and Escape are not commands", async ({ page, harness }) => {
  await harness.evaluate(({ editor }) => editor.setText("// 잡음, 잡음"));
  const session = await page.context().newCDPSession(page);
  for (const text of ["ㅈ", "자", "잡"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  for (const key of ["Enter", "Escape"]) {
    const event = { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 } as const;
    await session.send("Input.dispatchKeyEvent", event);
  }
  await session.send("Input.insertText", { text: "잡" });
  await expect(page.getByRole("textbox", { name: "Find" })).toHaveValue("잡");
  await expect(page.getByRole("status")).toHaveText("1 of 2");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the panel passes axe at 390 px, in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await page.emulateMedia({ colorScheme });
    await page.keyboard.type("height");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const field = await page.getByRole("textbox", { name: "Find" }).boundingBox();
    expect(field!.width).toBeGreaterThan(150);
  });
}
