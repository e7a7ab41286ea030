import type { Page } from "@playwright/test";
import { goToExercise } from "./support/exercises";
import { openFigure, settled } from "./support/figures";
import { expect, test } from "./support/test";
import { expectVerdict, flat, openPlayground, replaceText } from "./support/workbench";

const DRAW_ERROR = "the shader links, but the driver fails to draw it";

/** Fails each draw with a GL error while `<html>` lacks `data-allow-draws`, as Direct3D can. */
const failDraws = (page: Page) =>
  page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const { drawArrays } = prototype;
    prototype.drawArrays = function (mode, first, count) {
      const isAllowed = document.documentElement.hasAttribute("data-allow-draws");
      drawArrays.call(this, mode, first, isAllowed ? count : -1);
    };
  });

test("a failed draw is an error, and the CPU carries on @drivers", async ({ page }) => {
  await failDraws(page);
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await expectVerdict(figure, "error");
  await expect(figure).toContainText(DRAW_ERROR);
  await expect(figure).not.toHaveAttribute("data-max-error");
  await expect(figure.locator("[data-side=cpu] .screen")).toHaveAttribute("data-drawn");
});

test("the playground recovers from a failed draw with the next edit", async ({ page }) => {
  await failDraws(page);
  const figure = await openPlayground(page, flat("0.25"));
  await expect(figure).toContainText(DRAW_ERROR);
  await expectVerdict(figure, "error");
  await page.evaluate(() => document.documentElement.toggleAttribute("data-allow-draws"));
  await replaceText(page, flat("0.5"));
  await expectVerdict(figure, "agree");
});

test("an exercise marks its GPU view after a failed draw", async ({ page }) => {
  await failDraws(page);
  const exercise = await goToExercise(page, "precision/one-gpu-only");
  await exercise.getByRole("button", { name: "Edit" }).click();
  await expect(exercise.locator(".screen:has([data-view=gpu])")).toHaveAttribute("data-refused");
});

test("a good draw makes no call to getError", async ({ page }) => {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.getError = () => {
      throw new Error("getError is a synchronous round trip");
    };
  });
  const figure = await openFigure(page, "value-vs-gradient", "value");
  expect(await settled(figure)).toBe("agree");
});
