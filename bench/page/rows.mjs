// The page's rows: what it costs to open each lesson.

import { lessons } from "../../e2e/support/course.mjs";
import { layoutShiftLimit, load, weightLimit } from "../../e2e/support/loading.mjs";
import { serve } from "../../e2e/support/server.mjs";
import { median, worst } from "../row.mjs";

/** @import {Browser, Page} from "@playwright/test" */
/** @import {Row} from "../row.mjs" */

const viewport = { width: 1280, height: 800 };
const link = {
  offline: false,
  latency: 60,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 9e6 / 8,
};
const loadsPerLesson = 5;

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function coldLoad(browser, url) {
  const page = await browser.newPage({ viewport });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", link);
  const cost = await load(page, url);
  await page.close();
  return cost;
}

/**
 * @param {Page} page
 * @returns {Promise<Row[]>}
 */
export async function rows(page) {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser.");
  const site = await serve();
  /** @type {Record<"weight" | "first" | "verdict" | "shift", [string, number][]>} */
  const found = { weight: [], first: [], verdict: [], shift: [] };
  for (const lesson of lessons) {
    const url = `${site.url}lessons/${lesson}/`;
    const loads = [];
    while (loads.length < loadsPerLesson) loads.push(await coldLoad(browser, url));
    found.weight.push([lesson, Math.max(...loads.map((cost) => cost.bytes)) / 1000]);
    found.first.push([lesson, median(loads.map((cost) => cost.firstPicture))]);
    found.verdict.push([lesson, median(loads.map((cost) => cost.firstVerdict))]);
    found.shift.push([lesson, Math.max(...loads.map((cost) => cost.layoutShift))]);
  }
  site.close();
  return [
    ...worst(found.weight, "KB loaded", weightLimit / 1000, 1),
    ...worst(found.first, "ms to the first live picture", 400, 2),
    ...worst(found.verdict, "ms to the first verdict", 800, 2),
    ...worst(found.shift, "layout shift", layoutShiftLimit, 1),
  ];
}
