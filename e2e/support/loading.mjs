// What a page costs to open, for the tests that guard it and the benchmark that reports it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { builtSite } from "./server.mjs";

/** @import {Page} from "@playwright/test" */

/** The most that a lesson may load before the reader scrolls or edits, gzipped, images aside. */
export const weightLimit = 220_000;
export const moduleLimit = 400_000;
export const layoutShiftLimit = 0.01;

/**
 * The bytes of a module's wasm and its script, gzipped.
 * @param {string} name
 */
export function moduleWeight(name) {
  return readdirSync(builtSite, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(`/${name}.js`) || path.endsWith(`/${name}_bg.wasm`))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(builtSite, path))).length, 0);
}

/**
 * Opens a page in a fresh context, and waits for its first verdict.
 * @param {Page} page
 * @param {string} url
 * @returns the bytes sent other than images, the milliseconds to the first live picture and verdict, and the layout shift
 */
export async function load(page, url) {
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on("requestfinished", (request) => {
    if (request.resourceType() === "image") return;
    sizes.push(request.sizes().then((size) => size.responseBodySize));
  });
  await page.addInitScript(() => {
    for (const name of ["data-drawn", "data-max-error"]) {
      const marker = new MutationObserver(() => performance.mark(name));
      marker.observe(document, { subtree: true, attributeFilter: [name] });
    }
  });
  await page.goto(url);
  await page.locator("figure[data-max-error]").first().waitFor();
  await page.waitForLoadState("networkidle");
  const timing = await page.evaluate(() => {
    const shifts = new PerformanceObserver(() => undefined);
    shifts.observe({ type: "layout-shift", buffered: true });
    return {
      firstPicture: performance.getEntriesByName("data-drawn")[0]?.startTime ?? NaN,
      firstVerdict: performance.getEntriesByName("data-max-error")[0]?.startTime ?? NaN,
      layoutShift: shifts
        .takeRecords()
        .reduce((sum, shift) => sum + Number(Reflect.get(shift, "value")), 0),
    };
  });
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + Math.max(size, 0), 0);
  return { bytes, ...timing };
}
