// What keeps the page quick. Nothing here is timed: bench/ does that.

import type { Locator } from "@playwright/test";
import {
  drag,
  isBlank,
  openFigure,
  pane,
  pixels,
  placeIn,
  rewritePages,
  settled,
  shareDifferent,
} from "./support/figures";
import { expect, test } from "./support/test";

/** Runs in the page. Counts the copies of a picture, and those made while the GPU still had work. */
function watchReadBacks() {
  const tally = { copies: 0, early: 0 };
  Object.assign(window, { tally });
  const gl = WebGL2RenderingContext.prototype;
  let last: WebGLSync | null = null;
  gl.fenceSync = new Proxy(Reflect.get(gl, "fenceSync"), {
    apply: (...call) => (last = Reflect.apply(...call) as WebGLSync),
  });
  gl.getBufferSubData = new Proxy(Reflect.get(gl, "getBufferSubData"), {
    apply(target, context: WebGL2RenderingContext, settings) {
      tally.copies++;
      if (!last || context.getSyncParameter(last, context.SYNC_STATUS) !== context.SIGNALED)
        tally.early++;
      Reflect.apply(target, context, settings);
    },
  });
}

test("twenty figures in view all draw, and none is read back while the GPU is busy", async ({
  page,
}) => {
  await page.addInitScript(watchReadBacks);
  await rewritePages(page, (html) =>
    html.replace(/<figure id="value".*?<\/figure>/s, (figure) =>
      Array.from({ length: 20 }, (_, n) => figure.replace('id="value"', `id="copy-${n}"`)).join(""),
    ),
  );
  await page.setViewportSize({ width: 700, height: 14_000 });
  await page.goto("lessons/value-vs-gradient/");
  await page.locator("#copy-0").evaluate((figure) => figure.scrollIntoView());
  for (let n = 0; n < 20; n++) {
    const figure = page.locator(`#copy-${n}`);
    await expect(figure).toBeInViewport();
    await expect(figure).toHaveAttribute("data-verdict", "agree");
    expect(isBlank(await pixels(pane(figure, "gpu")))).toBe(false);
  }
  const tally = await page.evaluate(() => Reflect.get(window, "tally") as Record<string, number>);
  expect(tally.copies).toBeGreaterThanOrEqual(20);
  expect(tally.early).toBe(0);
});

test("the first picture does not wait for a worker", async ({ page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await page.goto("lessons/wood/");
  const figure = page.locator("figure[data-figure]").first();
  await expect(figure.locator("[data-side=cpu] .screen")).toHaveAttribute("data-drawn");
  expect(isBlank(await pixels(pane(figure, "cpu")))).toBe(false);
  // A draft is not enough to judge by.
  await expect(figure.locator("[data-side=gpu] .screen")).toHaveAttribute("data-drawn");
  await expect(figure).toHaveAttribute("data-verdict", "pending");
});

test("the worker that the loader starts is the one that is used", async ({ page }) => {
  await openFigure(page, "noise-1d", "wave");
  await page.workers()[0]?.evaluate(() => (self.postMessage = () => undefined));
  await page.locator("#wave").getByRole("slider").first().press("ArrowRight");
  await page.waitForTimeout(300);
  await expect(page.locator("#wave")).toHaveAttribute("data-verdict", "pending");
});

const everyCanvas = async (figure: Locator) =>
  Promise.all((await figure.locator("canvas").all()).map(pixels));

test("on a device with time for one chore a frame, a drag ends in the right pictures", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => now() + (lost += 2);
  });
  const query = "?value.show=section,histogram,spectrum,difference";
  const figure = await openFigure(page, "value-vs-gradient", "value", query);
  const before = await everyCanvas(figure);
  const canvas = pane(figure, "cpu");
  await drag(page, await placeIn(canvas, 0.2, 0.2), await placeIn(canvas, 0.8, 0.4));
  // Letting go writes the address without delay.
  const link = new URL(await page.evaluate(() => location.href));
  expect(link.searchParams.has("value.view")).toBe(true);
  await page.mouse.move(0, 0);
  expect(await settled(figure)).toBe("agree");
  const after = await everyCanvas(figure);

  const fresh = await openFigure(
    await context.newPage(),
    "value-vs-gradient",
    "value",
    link.search,
  );
  const wanted = await everyCanvas(fresh);
  expect(wanted).toHaveLength(8);
  const apart = (shown: Buffer[]) =>
    wanted.map((bytes, index) => shareDifferent(bytes, shown[index] ?? Buffer.alloc(0)));
  expect(apart(after)).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
  expect(Math.min(...apart(before))).toBeGreaterThan(0);
});

test("the first picture does not wait for a GL context", async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, "getContext");
    HTMLCanvasElement.prototype.getContext = new Proxy(getContext, {
      apply(target, canvas: HTMLCanvasElement, settings: unknown[]): unknown {
        canvas.dataset.panesBefore ??= `${document.querySelectorAll("[data-drawn]").length}`;
        return Reflect.apply(target, canvas, settings);
      },
    });
  });
  await page.goto("lessons/wood/");
  await expect(page.locator("figure[data-figure]").first()).toHaveAttribute(
    "data-verdict",
    "agree",
  );
  await expect(page.locator("#gpu-context")).toHaveAttribute("data-panes-before", "1");
});
