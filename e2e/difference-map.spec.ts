// Pointing at the difference map, and what the read-out says where the sides differ.

import { openFigure, pane, placeIn, rewritePages } from "./support/figures";
import { expect, test } from "./support/test";

const query = "?value.show=difference";

test("the difference map can be pointed at and pinned", async ({ page }) => {
  const figure = await openFigure(page, "value-vs-gradient", "value", query);
  const [map, readout] = [pane(figure, "difference"), figure.locator(".machine")];
  await page.mouse.move(...(await placeIn(pane(figure, "gpu"), 4.25 / 9, 4.5 / 6)));
  await expect(readout).toContainText("(−1, 1)");
  await expect(readout).not.toContainText("difference");
  await page.mouse.move(0, 0);
  await expect(readout).toBeHidden();

  await map.scrollIntoViewIfNeeded();
  const position = await placeIn(map, 4.25 / 9, 4.5 / 6);
  await page.mouse.click(...position);
  await page.mouse.move(0, 0);
  await expect(readout).toContainText(/\(−1, 1\).*difference/);
  await expect(readout).toBeInViewport();
  const [x, y] = await placeIn(figure.locator(".marker"), 0.5, 0.5);
  expect(Math.hypot(x - position[0], y - position[1])).toBeLessThan(2);
});

test("where the sides differ, the read-out says whose steps it shows", async ({ page }) => {
  await rewritePages(page, (html) => html.replaceAll("3.0 - 2.0 * t", "3.0 - 1.0 * t"));
  const figure = await openFigure(page, "value-vs-gradient", "value", query);
  await expect(figure).toHaveAttribute("data-verdict", "differ");
  await page.mouse.move(...(await placeIn(pane(figure, "gpu"), 4.25 / 9, 4.5 / 6)));
  await expect(figure.locator(".machine")).toContainText("steps are the CPU’s");
});
