// What readers' machines do to a lesson. Each fault gets a plain message and a way forward.

import type { Page } from "@playwright/test";
import { withholdWebGl } from "./support/course.mjs";
import {
  isBlank,
  openFigure,
  pane,
  pixels,
  placeIn,
  settled,
  shareDifferent,
} from "./support/figures";
import { expect, test } from "./support/test";
import { flat, openPlayground, replaceText } from "./support/workbench";

const contextSwitch = (page: Page) =>
  page.evaluateHandle(() => {
    const canvas = document.querySelector<HTMLCanvasElement>("#gpu-context");
    return canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
  });

test("the context is lost in mid-drag, then restored @drivers", async ({ page }) => {
  const figure = await openFigure(page, "value-vs-gradient", "value");
  const context = await contextSwitch(page);
  const before = await pixels(pane(figure, "cpu"));
  await page.mouse.move(...(await placeIn(pane(figure, "cpu"), 0.2, 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await placeIn(pane(figure, "cpu"), 0.4, 0.5)));
  await context.evaluate((extension) => extension?.loseContext());
  await page.mouse.move(...(await placeIn(pane(figure, "cpu"), 0.8, 0.5)), { steps: 3 });
  await page.mouse.up();
  await expect(figure).toHaveAttribute("data-verdict", "cpu-only");
  await expect(figure).not.toHaveAttribute("data-max-error");
  await expect(figure).toContainText("taken the GPU away");
  const moved = await pixels(pane(figure, "cpu"));
  expect(shareDifferent(before, moved)).toBeGreaterThan(0.5);
  await context.evaluate((extension) => extension?.restoreContext());
  await expect(figure).toHaveAttribute("data-verdict", "agree");
  expect(shareDifferent(await pixels(pane(figure, "gpu")), await pixels(pane(figure, "cpu")))).toBe(
    0,
  );
});

test("the context is lost with the editor open, and edits go on", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.2"));
  await expect(figure).toHaveAttribute("data-verdict", "agree");
  const context = await contextSwitch(page);
  await context.evaluate((extension) => extension?.loseContext());
  await replaceText(page, flat("0.8"));
  await expect(figure).toHaveAttribute("data-verdict", "cpu-only");
  await context.evaluate((extension) => extension?.restoreContext());
  await expect(figure).toHaveAttribute("data-verdict", "agree");
  await expect.poll(async () => (await pixels(pane(figure, "gpu")))[0]).toBe(204);
});

test("with no WebGL2, the CPU's side and the controls still work", async ({ page }) => {
  await page.addInitScript(withholdWebGl);
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await expect(figure).toHaveAttribute("data-verdict", "cpu-only");
  await expect(figure).toContainText("no WebGL2");
  const before = await pixels(pane(figure, "cpu"));
  await figure.getByRole("slider", { name: "Seed" }).fill("3");
  expect(await settled(figure)).toBe("cpu-only");
  expect(shareDifferent(before, await pixels(pane(figure, "cpu")))).toBeGreaterThan(0.5);
});

test("a worker that dies is replaced", async ({ page }) => {
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await page.workers()[0]?.evaluate(() => {
    self.postMessage = () => {
      throw new Error("a fault on purpose");
    };
  });
  const replacement = page.waitForEvent("worker");
  await figure.getByRole("slider", { name: "Seed" }).fill("3");
  await replacement;
  await expect(figure).toHaveAttribute("data-verdict", "agree");
});

test("a worker that cannot start leaves the GPU's side", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor() {
        super("absent.js");
      }
    };
  });
  await page.route("**/absent.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 0" }),
  );
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await expect(figure).toHaveAttribute("data-verdict", "gpu-only");
  await expect(figure).toContainText("Reload the page");
  expect(isBlank(await pixels(pane(figure, "gpu")))).toBe(false);
});

test("a browser that refuses workers leaves the GPU's side", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await expect(figure).toHaveAttribute("data-verdict", "gpu-only");
});

test("a panic stops the figures, says so, and keeps the settings", async ({ page, problems }) => {
  problems.allow(/the page lacks|unreachable/);
  const figure = await openFigure(page, "noise-1d", "layers");
  await figure.getByRole("slider", { name: "Seed" }).fill("3");
  await expect(page).toHaveURL(/layers\.seed=3/);
  await figure.locator(".machine").evaluate((element) => element.remove());
  await figure.getByRole("slider", { name: "Gain" }).fill("0.3");
  await expect(page.getByRole("alert")).toContainText("Reload the page");
  await expect(figure).toHaveAttribute("data-verdict", "error");
  await page.reload();
  expect(await settled(figure)).toBe("agree");
  await expect(figure.locator("[name=seed]")).toHaveValue("3");
});

async function expectStillsOnly(page: Page) {
  await page.goto("lessons/noise-1d/");
  await expect(page.getByText("The figures on this page are stills")).toBeVisible();
  await expect(page.locator("#layers .controls")).toBeHidden();
  await expect(page.locator("math").first()).toBeVisible();
  await expect(page.locator("pre").first()).toContainText("float y = height * sin(x);");
  await expect(page.locator("#opening img").last()).not.toHaveJSProperty("naturalWidth", 0);
}

test("if the wasm does not arrive, the page reads as stills", async ({ page, problems }) => {
  problems.allow(/wasm|Failed to (load|fetch)/);
  await page.route("**/*.wasm", (route) => route.abort());
  await expectStillsOnly(page);
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page reads as stills", ({ page }) => expectStillsOnly(page));
});
