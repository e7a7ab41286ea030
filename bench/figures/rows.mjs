// Every figure on the site: as it opens, at its heaviest settings, and with ten times the pixels.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../e2e/support/chromium.mjs";
import { lessons } from "../../e2e/support/course.mjs";
import { serve } from "../../e2e/support/server.mjs";
import { median, worst } from "../row.mjs";
import { cpuLatency, frameWork, sharpeningTime } from "./dragging.mjs";

/** @import {Browser, Page} from "@playwright/test" */
/** @import {Row} from "../row.mjs" */
/** @import {Setup} from "./dragging.mjs" */
/** @typedef {{query: string, setUp: Setup, deviceScaleFactor: number, visits: number}} Conditions */

const paths = [...lessons.map((lesson) => `lessons/${lesson}/`), "studio/", "playground/"];
const viewport = { width: 1280, height: 800 };
const [FRAME_MS, PICTURE_MS] = [8, 100];

/**
 * Opens every instrument, and puts every count, such as the octaves, at its most.
 * @type {Setup}
 */
function loadDown(figure) {
  for (const input of figure.querySelectorAll("input")) {
    if (input.dataset.key === "show" && !input.checked) input.click();
    if (input.type === "range" && input.step === "1") {
      input.value = input.max;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

/** @type {Conditions} */
const usual = { query: "", setUp: () => undefined, deviceScaleFactor: 1, visits: 3 };
const heaviest = { ...usual, query: "?formulas=classic", setUp: loadDown, visits: 1 };
const tenfold = { ...usual, deviceScaleFactor: Math.sqrt(10), visits: 1 };

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function rows(page) {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser.");
  const site = await serve();
  // Painting in software would put the GPU's share of a frame on the main thread.
  const accelerated = await chromium.launch(launchOptions("llvmpipe", true));

  /** @type {[string, Browser, typeof frameWork, Conditions, number][]} */
  const sweeps = [
    ["ms a frame in a drag", accelerated, frameWork, usual, FRAME_MS],
    ["ms a frame, heaviest settings", accelerated, frameWork, heaviest, FRAME_MS],
    ["ms a frame, 10× the pixels", accelerated, frameWork, tenfold, FRAME_MS],
    ["ms to a full CPU picture", browser, cpuLatency, usual, PICTURE_MS],
    ["ms to a full CPU picture, heaviest settings", browser, cpuLatency, heaviest, PICTURE_MS],
    ["ms to sharpen it for 10× the pixels", browser, sharpeningTime, tenfold, 10 * PICTURE_MS],
  ];
  const all = [];
  for (const [what, where, measure, { query, setUp, deviceScaleFactor, visits }, limit] of sweeps) {
    console.log(`  ${what}`);
    /** @type {Map<string, number[]>} */
    const times = new Map();
    for (let visit = 0; visit < visits; visit++) {
      for (const path of paths) {
        const tab = await where.newPage({ viewport, deviceScaleFactor });
        for (const [name, time] of await measure(tab, site.url + path + query, setUp)) {
          if (!Number.isNaN(time)) times.set(name, [...(times.get(name) ?? []), time]);
        }
      }
    }
    /** @type {[string, number][]} */
    const medians = [...times].map(([name, each]) => [name, median(each)]);
    all.push(...worst(medians, what, limit));
  }
  await accelerated.close();
  site.close();
  return all;
}
