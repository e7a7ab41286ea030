// The three layouts, and full screen.

import type { Locator, Page } from "@playwright/test";
import { withholdWebGl } from "./support/course.mjs";
import { drag, openFigure, placeIn, settled } from "./support/figures";
import { phone, swipe, typeOver } from "./support/input";
import { expect, test } from "./support/test";
import { editor, flat, openPlayground } from "./support/workbench";

const getScreen = (figure: Locator, side: string) => figure.locator(`[data-side=${side}] .screen`);
const getGrip = (figure: Locator) => figure.getByRole("slider", { name: "Wipe between" });
const chooseLayout = (figure: Locator, name: string) =>
  figure.getByRole("button", { name }).click();

/** Paints the GPU's pane white and the CPU's black, and returns which shows at each fraction across. */
async function readVisibleSides(page: Page, figure: Locator, fractions: number[]) {
  await page.mouse.move(0, 0);
  const style = await page.addStyleTag({
    content: `[data-pane] { filter: brightness(0) !important; background: #000 }
      [data-pane=gpu] { filter: brightness(0) invert(1) !important }
      .marks { display: none }`,
  });
  const screenshot = (await getScreen(figure, "gpu").screenshot()).toString("base64");
  await style.evaluate((element) => element.parentNode?.removeChild(element));
  return page.evaluate(
    async ({ screenshot, fractions }) => {
      const bytes = Uint8Array.from(atob(screenshot), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return fractions.map((u) => {
        const red = context?.getImageData(u * image.width, image.height / 3, 1, 1).data[0];
        return { 0: "cpu", 255: "gpu" }[red ?? -1];
      });
    },
    { screenshot, fractions },
  );
}

test("a wipe shows each side of one large picture, and follows the mouse and keys", async ({
  page,
}) => {
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await expect(figure).toHaveAttribute("data-compare", "split");
  const splitWidth = (await getScreen(figure, "gpu").boundingBox())?.width ?? 0;
  const top = (await figure.boundingBox())?.y ?? 0;
  await chooseLayout(figure, "wipe");
  expect(Math.abs(((await figure.boundingBox())?.y ?? 0) - top)).toBeLessThan(2);
  const box = await getScreen(figure, "gpu").boundingBox();
  expect(box?.width).toBeGreaterThan(1.3 * splitWidth);
  expect(await getScreen(figure, "cpu").boundingBox()).toEqual(box);
  expect(await readVisibleSides(page, figure, [0.3, 0.7])).toEqual(["gpu", "cpu"]);

  const [x, y] = await placeIn(getGrip(figure), 0.5, 0.5);
  await drag(page, [x, y], [x + 0.3 * (box?.width ?? 0), y]);
  expect(await readVisibleSides(page, figure, [0.7, 0.9])).toEqual(["gpu", "cpu"]);
  await getGrip(figure).press("Home");
  await getGrip(figure).press("ArrowRight");
  expect(await readVisibleSides(page, figure, [0.03, 0.3])).toEqual(["gpu", "cpu"]);
  expect(new URL(page.url()).search + new URL(page.url()).hash).toBe("?v=1&compare=wipe");

  // The CPU's side of the picture pans too.
  const screen = getScreen(figure, "gpu");
  await drag(page, await placeIn(screen, 0.7, 0.5), await placeIn(screen, 0.9, 0.6));
  await expect(page).toHaveURL(/value\.view=/);
  expect(await settled(figure)).toBe("agree");
});

test("the GPU alone is still compared, and the choice is remembered", async ({ page }) => {
  const figure = await openFigure(page, "value-vs-gradient", "value");
  await chooseLayout(figure, "The GPU alone");
  await figure.locator("input[type=range]").first().press("ArrowRight");
  expect(await settled(figure)).toBe("agree");
  expect(await readVisibleSides(page, figure, [0.1, 0.9])).toEqual(["gpu", "gpu"]);
  await page.reload();
  await expect(figure).toHaveAttribute("data-compare", "gpu");
  for (const path of ["studio/", "playground/"]) {
    await page.goto(path);
    await expect(page.locator("[data-figure]")).toHaveAttribute("data-compare", "gpu");
    await expect(page).toHaveURL(/compare=gpu/);
  }
  await page.goto("lessons/wood/?compare=split");
  await expect(page.locator("[data-figure]").first()).toHaveAttribute("data-compare", "split");
});

test("without WebGL, the single layouts show the CPU's picture", async ({ page }) => {
  await page.addInitScript(withholdWebGl);
  for (const layout of ["gpu", "wipe"]) {
    const figure = await openFigure(page, "value-vs-gradient", "value", `?compare=${layout}`);
    await expect(figure).toHaveAttribute("data-verdict", "cpu-only");
    expect(await readVisibleSides(page, figure, [0.1, 0.9])).toEqual(["cpu", "cpu"]);
  }
});

test("a figure goes full screen with its controls, and returns to its position", async ({
  page,
}) => {
  const figure = await openFigure(page, "value-vs-gradient", "value", "?compare=gpu");
  const box = await figure.boundingBox();
  const button = figure.locator("button[data-action=fullscreen]");
  await button.click();
  await expect(page.locator("#value:fullscreen")).toBeVisible();
  for (const control of await figure.locator(".controls input, .verdict").all())
    await expect(control).toBeInViewport({ ratio: 1 });
  await figure.locator("input[type=range]").first().press("ArrowRight");
  expect(await settled(figure)).toBe("agree");
  await typeOver(figure.locator("[name=seed-number]"), "abc\t");
  await page.locator(":fullscreen #notice").getByRole("button", { name: "Close" }).click();
  await button.click();
  await expect(page.locator(":fullscreen, [inert]")).toHaveCount(0);
  await expect.poll(() => figure.boundingBox()).toEqual(box);
});

test("the playground's editor returns after full screen", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.2"));
  await figure.locator("button[data-action=fullscreen]").click();
  await expect(editor(page)).toBeHidden();
  await figure.locator(".screen").first().click();
  await page.keyboard.press("Escape");
  await expect(editor(page)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(editor(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("pictures get the wipe and plots do not, and a finger moves the grip", async ({ page }) => {
    const figure = await openFigure(page, "value-vs-gradient", "value");
    await expect(figure).toHaveAttribute("data-compare", "wipe");
    await expect(figure.locator(".controls")).toBeInViewport({ ratio: 1 });
    await swipe(page, [await placeIn(getGrip(figure), 0.5, 0.5), [-120, 0]]);
    expect(await readVisibleSides(page, figure, [0.1, 0.3])).toEqual(["gpu", "cpu"]);
    expect(new URL(page.url()).search).toBe("");
    await page.goto("lessons/noise-1d/");
    await expect(page.locator("#wave")).toHaveAttribute("data-compare", "split");
  });

  test("a browser without the Fullscreen API fills its window", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(document, "fullscreenEnabled", { value: false }),
    );
    const figure = await openFigure(page, "value-vs-gradient", "value");
    const button = figure.locator("button[data-action=fullscreen]");
    await button.tap();
    expect(await figure.boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
    await button.tap();
    await expect(figure.locator("figcaption")).toBeVisible();
  });
});

test.describe("on a phone that is turned", () => {
  const [portrait, landscape] = [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ];
  test.use({ viewport: portrait, hasTouch: true, isMobile: true });

  test("the figure at the centre stays there", async ({ page }) => {
    await page.goto("lessons/cellular/");
    const panes = page.locator("#cobbles .panes");
    await panes.evaluate((element) =>
      element.scrollIntoView({ block: "center", behavior: "instant" }),
    );
    await expect(page.locator("#cobbles")).toHaveAttribute("data-verdict", "agree");
    for (const viewport of [landscape, portrait]) {
      await page.setViewportSize(viewport);
      await expect(panes).toBeInViewport({ ratio: 0.8 });
    }
  });

  test("the playground's wipe keeps a usable width", async ({ page }) => {
    await page.setViewportSize(landscape);
    await page.goto("playground/?compare=wipe");
    await expect(page.locator("[data-figure]")).toHaveAttribute("data-verdict", "agree");
    expect((await page.locator("[data-pane=gpu]").boundingBox())?.width).toBeGreaterThanOrEqual(
      192,
    );
  });

  test("a tap on the difference map leaves the map where it is", async ({ page }) => {
    await page.goto("lessons/cellular/?cobbles.show=difference");
    const [figure, map] = [page.locator("#cobbles"), page.locator("#cobbles .difference-map")];
    await map.evaluate((element) =>
      element.scrollIntoView({ block: "center", behavior: "instant" }),
    );
    await expect(figure).toHaveAttribute("data-verdict", "agree");
    const topBefore = (await map.boundingBox())?.y ?? NaN;
    await map.tap();
    await expect(figure.locator(".machine")).toBeVisible();
    expect((await map.boundingBox())?.y).toBeCloseTo(topBefore, -0.5);
  });
});
