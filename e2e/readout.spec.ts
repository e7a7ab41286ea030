// The pixel read-out is in the window, and covers nothing.

import type { Locator, Page } from "@playwright/test";
import { openFigure, pane, placeIn, settled } from "./support/figures";
import { findOverlaps } from "./support/geometry";
import { phone } from "./support/input";
import { expect, test } from "./support/test";
import { editor } from "./support/workbench";

const content = `.bar, .prose > :not(figure), .screen, .pane-name, .instruments, .status, .parameters,
  .tools, .readings, figcaption, .pad, .panel, .gallery`;

async function openOnlyFigure(page: Page, path: string) {
  await page.goto(path);
  const figure = page.locator("[data-figure]");
  await settled(figure);
  return figure;
}

const layouts: Record<string, (page: Page) => Promise<Locator>> = {
  "a figure with a seam meter": (page) => openFigure(page, "tiling", "faults"),
  "the longest read-out": (page) => openFigure(page, "value-vs-gradient", "gradient"),
  "a plot": (page) => openFigure(page, "noise-1d", "layers"),
  "the studio": (page) => openOnlyFigure(page, "studio/"),
  "the playground": (page) => openOnlyFigure(page, "playground/"),
  "a lesson's editor": async (page) => {
    const figure = await openFigure(page, "value-vs-gradient", "gradient");
    await page.locator("[data-edit=gradient]").click();
    await expect(editor(figure)).toBeVisible();
    await settled(figure);
    return figure;
  },
};

async function expectUnobstructed(figure: Locator) {
  const readout = figure.locator(".machine");
  await expect(readout).toContainText("CPU");
  await expect(readout).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => findOverlaps(readout, figure.page().locator(content))).toEqual([]);
}

for (const [name, openLayout] of Object.entries(layouts)) {
  test(`${name}: hovering and pinning cover nothing and move nothing`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    const figure = await openLayout(page);
    await page.mouse.move(0, 0);
    const measureLayout = () =>
      Promise.all([".panes", ".tools"].map((part) => figure.locator(part).boundingBox()));
    const expectedLayout = await measureLayout();
    await page.mouse.move(...(await placeIn(pane(figure, "gpu"), 0.3, 0.3)));
    await expectUnobstructed(figure);
    expect(await measureLayout()).toEqual(expectedLayout);
    await page.mouse.click(...(await placeIn(pane(figure, "gpu"), 0.3, 0.3)));
    await expect(figure.locator(".machine")).toHaveAttribute("data-pinned");
    await expectUnobstructed(figure);
    expect(await measureLayout()).toEqual(expectedLayout);
  });

  test.describe("on a phone", () => {
    test.use(phone);

    test(`${name}: a tap at the bottom of the window covers nothing`, async ({ page }) => {
      const figure = await openLayout(page);
      const isWipe = (await figure.getAttribute("data-compare")) === "wipe";
      const lowestPane = pane(figure, isWipe ? "gpu" : "cpu");
      await lowestPane.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
      await page.touchscreen.tap(...(await placeIn(lowestPane, 0.3, 0.3)));
      await expectUnobstructed(figure);
      await expect(lowestPane).toBeInViewport({ ratio: 0.99 });
      await figure.locator(".machine").getByRole("button", { name: "Close" }).tap();
      await expect(figure.locator(".machine")).toBeHidden();
    });
  });
}

test("the read-out stays in view when the panes are partly out of it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const figure = await openFigure(page, "value-vs-gradient", "gradient");
  for (const [paneTop, v] of [
    [-20, 0.1],
    [700, 0.9],
  ] as const) {
    await pane(figure, "gpu").evaluate(
      (canvas, top) => scrollBy(0, canvas.getBoundingClientRect().top - top),
      paneTop,
    );
    await page.mouse.move(...(await placeIn(pane(figure, "gpu"), 0.3, v)));
    await expect(figure.locator(".machine")).toBeInViewport({ ratio: 0.99 });
    expect(await findOverlaps(figure.locator(".machine"), page.locator(".bar"))).toEqual([]);
  }
});
