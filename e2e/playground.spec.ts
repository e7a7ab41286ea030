// What the playground runs, and what it says of code that it cannot.

import { drag, expectLinked, placeIn } from "./support/figures";
import { expect, test } from "./support/test";
import {
  editor,
  expectErrorAt,
  expectRed,
  expectVerdict,
  flat,
  message,
  openFile,
  openPlayground,
  replaceText,
} from "./support/workbench";

test("three dialects run unchanged @drivers", async ({ page }) => {
  const figure = await openPlayground(
    page,
    `precision mediump float; uniform vec2 u_resolution;
     void main() { gl_FragColor = vec4(vec3(0.2 * u_resolution.x / 512.0), 1.0); }`,
  );
  await expectRed(figure, 51);
  await expect(figure.locator(".cm-diagnostic")).toContainText("phones may compute it in 16");
  await openFile(
    page,
    "#version 300 es\nprecision highp float; out vec4 c; void main() { c = vec4(vec3(0.4), 1.0); }",
  );
  await expectRed(figure, 102);
  await openFile(page, "void mainImage(out vec4 o, vec2 p) { o = vec4(0.6 * iResolution.z); }");
  await expectRed(figure, 153);
  await expectVerdict(figure, "agree");
  await expect(figure.locator(".cm-diagnostic")).toHaveCount(0);
});

test("code from a blog or from Windows gives the clean text's picture", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.0"));
  const messy = (red: string) =>
    `\ufeff\r\n\r\n#version 300 es\r\nprecision\u00a0highp float; // 잡음\r\nout vec4 c;\r\n` +
    `void main() {\r\n\u00a0\u00a0c = vec4(vec3(${red}), 1.0);\r\n}`;
  await openFile(page, messy("0.2"));
  await expectRed(figure, 51);
  await openFile(page, Buffer.from(messy("0.4"), "utf16le"));
  await expectRed(figure, 102);
  await replaceText(page, messy("0.6"));
  await expectRed(figure, 153);

  await openFile(page, Buffer.from([137, 80, 78, 71, 0, 0]), "<img src=x>.png");
  await expect(message(page)).toContainText("“<img src=x>.png” was not opened. It is not text");
  await openFile(page, " ".repeat(300_000));
  await expect(message(page)).toContainText("longer than the limit");
  await expect(editor(page)).toContainText("0.6");
});

test("a mistake is shown at its line, over the last good picture", async ({ page }) => {
  const figure = await openPlayground(page, flat("0.2"));
  await expectRed(figure, 51);
  await replaceText(page, "\n\n\n\n\nvoid mainImage(out vec4 o, vec2 p) {\nfloat x = 1;\n}");
  await expectErrorAt(figure, 7, "write 1.0");
  await expectRed(figure, 51);
  await replaceText(page, "void mainImage(out vec4 o, vec2 p) {\no = texture(iChannel0, 1.0);\n}");
  await expectErrorAt(figure, 2, "texture");
  await replaceText(page, flat("0.4"));
  await expectRed(figure, 102);
  await expectVerdict(figure, "agree");
  await expect(figure.locator(".cm-diagnostic")).toHaveCount(0);
});

test("an endless loop is stopped: linked, typed or restored", async ({ page }) => {
  const endless = "for (int i = 0; i < 8; ) {}";
  const figure = await openPlayground(page, flat("0.2", endless));
  await expectErrorAt(figure, 3, "loop");
  await replaceText(page, flat("0.2", `\n${endless}`));
  await expectErrorAt(figure, 4, "loop");
  await page.goto("playground/");
  await expectErrorAt(figure, 4, "loop");
  await expect(editor(page)).toContainText(endless);

  // This one escapes the first trial, and is caught as the picture is drawn.
  await replaceText(page, flat("0.2", `if (gl_FragCoord.xy == vec2(3.5)) ${endless}`));
  await expectErrorAt(figure, 3, "loop");
  await replaceText(page, flat("0.4"));
  await expectRed(figure, 102);
});

test("a slider that makes a loop endless can be moved back", async ({ page }) => {
  const loop = "float x = 0.0; for (int i = 0; x < 0.3; i++) x += stride;";
  const figure = await openPlayground(page, "uniform highp float stride;" + flat("0.4 * x", loop));
  await expectRed(figure, 51);
  await figure.locator("[name=stride]").fill("0");
  await expectErrorAt(figure, 3, "loop");
  await expectRed(figure, 51);
  await figure.locator("[name=stride-number]").fill("1");
  await expectRed(figure, 102);
  await expectVerdict(figure, "agree");
});

test("time plays, pauses and scrubs, and the mouse is dragged", async ({ page }) => {
  const uniforms = "uniform highp float u_time; uniform highp vec2 u_mouse;";
  const figure = await openPlayground(page, uniforms + flat("0.1 * u_time + u_mouse.x / 512.0"));
  const screen = figure.locator(".screen").first();
  await expectRed(figure, 128);
  await drag(page, await placeIn(screen, 0.5, 0.5), await placeIn(screen, -0.02, 0.5));
  await expectLinked(page, "mouse").toEqual([0, expect.closeTo(192, -1)]);
  await figure.locator("[name=time]").fill("2");
  await expectRed(figure, 51);
  await figure.getByRole("button", { name: "Play" }).click();
  await expect(figure.locator(".verdict")).toContainText("in the last frame compared");
  await expect(figure.locator("[name=time]")).not.toHaveValue("2");
  await figure.getByRole("button", { name: "Pause" }).click();
  await expect(figure.locator(".verdict")).toContainText("agree. Largest difference:");
});

for (const address of ["playground/", "playground/plot/"]) {
  test(`the examples of ${address} agree @drivers`, async ({ page }) => {
    await page.goto(address);
    const figure = page.locator("[data-figure]");
    await expectVerdict(figure, "agree");
    const examples = page.locator(".examples button:not(:first-of-type)", { hasNotText: "sine" });
    expect(await examples.count()).toBeGreaterThan(0);
    for (const example of await examples.all()) {
      await example.click();
      await expect(message(page)).toContainText(await example.innerText());
      await expectVerdict(figure, "agree");
    }
  });
}

test("the library is completed as one types", async ({ page }) => {
  await openPlayground(page, flat("0.2"));
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("cellular2");
  await expect(page.locator(".cm-completionInfo")).toContainText('#include "noise/cellular.glsl"');
});
