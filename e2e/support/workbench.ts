import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { pane } from "./figures";

export const shaderDraft = "noisebook.draft.playground.shader";

/** One of the stored formats' samples, which every release must open. */
export const fixture = (name: string) =>
  readFileSync(
    join(import.meta.dirname, "../../crates/document/tests/document/fixtures", name),
    "utf8",
  );

/** A fragment that holds code, written by another encoder than the site's. */
export const linkTo = (text: string, figure = "shader") =>
  `#code=1&in=${figure}&z=${deflateSync(text).toString("base64url")}`;

/** A shader of one colour, whose body is on line 3. */
export const flat = (red: string, body = "") =>
  `precision highp float;\nvoid main() {\n${body}\ngl_FragColor = vec4(${red}, 0.0, 0.0, 1.0);\n}\n`;

export const editor = (within: Page | Locator) =>
  within.getByRole("textbox", { name: "GLSL code" });
export const message = (within: Page | Locator) => within.locator(".pad-message");

/** Opens the playground with this code, and returns its figure. */
export async function openPlayground(page: Page, text: string) {
  await page.goto(`playground/${linkTo(text)}`);
  await expect(editor(page)).toBeVisible();
  return page.locator("[data-figure]");
}

export async function replaceText(page: Page, text: string) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const openFile = (page: Page, contents: string | Buffer, name = "a.frag") =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** Waits until each of these panes has that much red, from 0 to 255, at its centre. */
export async function expectRed(figure: Locator, red: number, sides = ["gpu", "cpu"]) {
  for (const side of sides) {
    const read = () =>
      pane(figure, side).evaluate((canvas: HTMLCanvasElement) => {
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy?.drawImage(canvas, -(canvas.width >> 1), -(canvas.height >> 1));
        return copy?.getImageData(0, 0, 1, 1).data[0];
      });
    await expect.poll(read, { message: side, intervals: [50] }).toBe(red);
  }
}

export const expectVerdict = (figure: Locator, verdict: string) =>
  expect(figure).toHaveAttribute("data-verdict", verdict);

export async function expectErrorAt(figure: Locator, line: number, words: string) {
  await expectVerdict(figure, "error");
  await expect(figure.locator(".why")).toContainText(`Line ${line}: `);
  const below = figure.locator(`.cm-content > :nth-child(${line + 1}).cm-diagnostic`);
  await expect(below).toContainText(words);
}
