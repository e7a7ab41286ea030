import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { check, editor, goToExercise, status, STRIPES, write } from "./support/exercises";
import { expect, test } from "./support/test";

const fixture = join(
  import.meta.dirname,
  "../crates/document/tests/document/fixtures/progress-1.json",
);
const version1 = readFileSync(fixture, "utf8");
const news = (page: Page) => page.locator("#progress [role=status]");
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function load(page: Page, text: string, name = "mine.json") {
  await expect(page.locator("html")).toHaveAttribute("data-live");
  const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Load progress").setInputFiles(file);
}

test("a version 1 file loads, saves as it was, and is not harmed by bad ones", async ({ page }) => {
  await page.goto("");
  await load(page, version1);
  await expect(news(page)).toHaveText("Loaded your work on 2 exercises.");
  await expect(page.locator("[data-lesson=wood]")).toContainText("1 of 3 exercises solved");

  const before = await stored(page);
  for (const [text, why] of [
    [version1.slice(0, 200), "It is damaged at its end"],
    [version1.replace('"version": 1', '"version": 4'), "It was saved by a newer Noisebook"],
    ["void main() {}", "It is not Noisebook progress"],
  ] as const) {
    await load(page, text, "<b>x.json");
    await expect(news(page)).toContainText(`“<b>x.json” was not loaded. ${why}`);
  }
  expect(await stored(page)).toBe(before);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save progress" }).click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(JSON.parse(saved)).toEqual({ ...JSON.parse(version1), version: 3, shaders: {} });
});

test("two tabs keep in step, and a file loaded over an answer keeps it", async ({
  page,
  context,
}) => {
  const front = await context.newPage();
  await front.goto("#progress");
  const exercise = await goToExercise(page, "wood/five-stripes");
  await write(exercise, `// Mine\n${STRIPES}`);
  await check(exercise, "pass");
  await expect(front.locator("[data-lesson=wood]")).toContainText("1 of 3 exercises solved");

  await page.goto("about:blank");
  await load(front, version1);
  await expect(news(front)).toContainText("had different code for 1 of them");
  await goToExercise(page, "wood/five-stripes");
  await expect(editor(exercise)).toContainText("15.7075");
  await expect(editor(exercise)).not.toContainText("Mine");
  await exercise.getByLabel("Earlier drafts").selectOption({ index: 1 });
  await expect(editor(exercise)).toContainText("Mine");
});

test("with storage full, checks still work and the reader is told", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const exercise = await goToExercise(page, "wood/five-stripes");
  await write(exercise, STRIPES);
  await check(exercise, "pass");
  await expect(status(exercise)).toContainText("will not remember");
  await page.goto("");
  await load(page, version1);
  await expect(news(page)).toContainText("Only 0 of 2 exercises could be loaded");
});
