// What the playground's verdict says about a difference, and about what it has rewritten.

import type { Locator } from "@playwright/test";
import { pane, pixels, shareDifferent } from "./support/figures";
import { expect, test } from "./support/test";
import {
  editor,
  expectRed,
  expectVerdict,
  flat,
  linkTo,
  openPlayground,
  replaceText,
} from "./support/workbench";

const hash = "fract(sin(dot(gl_FragCoord.xy, vec2(12.9, 78.2))) * 43758.5)";
const getHeadlineColor = (figure: Locator) =>
  figure.locator(".verdict b").evaluate((headline) => getComputedStyle(headline).color);

test("only a widespread difference has the colour of an error", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.5"));
  await expect(figure).toHaveAttribute("data-visible-difference", "none");
  const agreementColor = await getHeadlineColor(figure);
  for (const [red, visible, text] of [
    [`5.0 + ${hash}`, "none", /^The same picture\. Largest difference/],
    [
      `gl_FragCoord.y < 1.0 ? ${hash} : 0.0`,
      "isolated",
      /^The same picture\. \d+ of 196,608 pixels fall/,
    ],
    [hash, "widespread", /^GPU and CPU differ\./],
  ] as const) {
    await replaceText(page, flat(red));
    await expect(figure.locator(".verdict")).toHaveText(text);
    await expectVerdict(figure, "differ");
    await expect(figure).toHaveAttribute("data-visible-difference", visible);
    expect((await getHeadlineColor(figure)) === agreementColor).toBe(visible !== "widespread");
  }
});

test("a slow shader gets a verdict on a sample first", async ({ page }) => {
  const loop =
    "float x = gl_FragCoord.x; for (int i = 0; i < 9000; i++) x = fract(sqrt(x + 2.0)) * 0.0;";
  const figure = await openPlayground(page, flat("x", loop));
  await expect(figure).toHaveAttribute("data-sampled");
  await expect(figure.locator(".verdict")).toContainText("agree on a sample");
  await expect(figure.getByRole("progressbar", { name: "CPU progress" })).toBeVisible();
});

test("mediump is measured, and a switch shows it @drivers", async ({ page }) => {
  // In 16 bits, 2049 is 2048.
  const figure = await openPlayground(
    page,
    `precision mediump float;
    uniform float large; // 0 to 4096 = 2048
    uniform float small; // 0 to 2 = 1
    void main() { gl_FragColor = vec4(fract((large + small) * 0.5) * 0.8, 0.0, 0.0, 1.0); }`,
  );
  await expectVerdict(figure, "agree");
  await expectRed(figure, 102);
  const note = figure.locator(".precision");
  if (test.info().project.name !== "llvmpipe") {
    await expect(figure.locator(".cm-diagnostic")).toContainText("mediump");
    return expect(note).toBeHidden();
  }
  await expect(note).toContainText("this picture is black on this GPU");
  await expect(figure.locator(".cm-diagnostic")).toContainText("black on this GPU");
  await note.getByLabel("Run it as written").check();
  await expectRed(figure, 0, ["gpu"]);
  await expectRed(figure, 102, ["cpu"]);
  await note.getByLabel("Run it as written").uncheck();
  await expectRed(figure, 102);
});

test("alpha shows the same checkerboard on both sides", async ({ page }) => {
  const fade =
    "precision highp float;\nvoid main() { gl_FragColor = vec4(1.0, 0.0, 0.0, gl_FragCoord.x / 512.0); }";
  await page.goto(`playground/?size=384x288${linkTo(fade)}`);
  const figure = page.locator("[data-figure]");
  await expectVerdict(figure, "agree");
  const [gpu, cpu] = [await pixels(pane(figure, "gpu")), await pixels(pane(figure, "cpu"))];
  expect(shareDifferent(gpu, cpu)).toBeLessThan(0.02);
  const greens = gpu.filter((_, index) => index % 4 === 1);
  expect(Math.max(...greens)).toBeGreaterThan(145);
  expect(Math.min(...greens)).toBeLessThan(40);
});

test("the picture has its pane's size, or any that is asked for", async ({ page }) => {
  await page.goto("playground/");
  const figure = page.locator("[data-figure]");
  await expectVerdict(figure, "agree");
  const paneWidth = await figure.getByRole("application").evaluate((screen) => screen.clientWidth);
  await expect(figure).toHaveAttribute("data-size", new RegExp(`^${paneWidth}x`));
  await page.goto("playground/?size=301x77");
  await expect(editor(page)).toBeVisible();
  await replaceText(
    page,
    "void mainImage(out vec4 o, vec2 p) { o = vec4(iResolution.x - iResolution.y) / 255.0; }",
  );
  await expectRed(figure, 224);
  const { width = 0, height = 1 } = (await pane(figure, "gpu").boundingBox()) ?? {};
  expect(width / height).toBeCloseTo(301 / 77, 1);
});

test("time plays on past two minutes", async ({ page }) => {
  await page.goto("playground/?time=119.8");
  const figure = page.locator("[data-figure]");
  await expectVerdict(figure, "agree");
  await figure.getByRole("button", { name: "Play" }).click();
  const readTime = async () => Number(await figure.locator("[name=time]").inputValue());
  await expect.poll(readTime).toBeGreaterThan(120.5);
});
