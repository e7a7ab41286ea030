import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { editor, shaderDraft } from "./workbench";

/** Shows the texel at the origin of channel 0. */
export const READS_CHANNEL = `void mainImage(out vec4 color, in vec2 position) {
    color = vec4(texelFetch(iChannel0, ivec2(0), 0).rgb, 1.0);
}
`;

export const readShadertoyFixture = (name: string) =>
  readFileSync(
    join(import.meta.dirname, "../../crates/shadertoy/tests/shadertoy/fixtures", name),
    "utf8",
  );

export const getTab = (page: Page, name: string) => page.getByRole("radio", { name });
export const getSizeField = (page: Page) => page.getByRole("textbox", { name: "Size" });
export const readDraft = (page: Page) =>
  page.evaluate((key) => localStorage.getItem(key), shaderDraft);

export async function openWithoutLink(page: Page, query = "") {
  await page.goto("about:blank");
  await page.goto(`playground/${query}`);
  await expect(editor(page)).toBeVisible();
}

export async function addTab(page: Page, name: string) {
  await page.getByRole("button", { name: "Add a tab" }).click();
  await page.getByRole("button", { name, exact: true }).click();
  await expect(getTab(page, name)).toBeChecked();
}

export async function downloadWith(page: Page, buttonName: string) {
  const pending = page.waitForEvent("download");
  await page.getByRole("button", { name: buttonName, exact: true }).click();
  const download = await pending;
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** A PNG one pixel wide with these RGBA rows, top first. `width` changes its header only. */
export function createPng(rows: number[][], width = 1) {
  const createChunk = (type: string, data: Buffer) => {
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return chunk;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(rows.length, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    createChunk("IHDR", header),
    createChunk("IDAT", deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])))),
    createChunk("IEND", Buffer.alloc(0)),
  ]);
}

export const countStoredImages = (page: Page) =>
  page.evaluate(async () => {
    const waitForResult = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await waitForResult(indexedDB.open("noisebook"));
    const request = database.transaction("images").objectStore("images").count();
    database.close();
    return waitForResult(request);
  });
