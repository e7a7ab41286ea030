// Drags every figure of a page, and times the main thread and the CPU's side.

import { withholdWebGl } from "../../e2e/support/course.mjs";
import { median } from "../row.mjs";

/** @import {Locator, Page} from "@playwright/test" */
/** @typedef {{name: string, ts: number, dur?: number, tdur?: number, pid: number, tid: number}} TraceEvent */
/** @typedef {(figure: HTMLElement) => void} Setup runs in the page */

const dragFrames = 48;

/**
 * Runs in the page. Changes the figure once a frame, or once a verdict, by its last slider if it
 * has one and otherwise by a key; returns how long each change took.
 * @param {HTMLElement} figure
 * @param {{changes: number, awaitVerdict: boolean}} plan
 */
async function wiggle(figure, { changes, awaitVerdict }) {
  const slider = [...figure.querySelectorAll("input")].findLast((input) => input.type === "range");
  const grip = figure.querySelector(".handle") ?? figure.querySelector(".screen");
  const options = [...figure.querySelectorAll("input")].filter((input) => input.type === "radio");
  const home = Number(slider?.value);
  const times = [];
  for (let change = 1; change <= changes; change++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (slider) {
      const away = Number(slider.step) * (home < Number(slider.max) ? 1 : -1);
      slider.value = `${home + (change % 2) * away}`;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (options.length) {
      options.find((option) => !option.checked)?.click();
    } else {
      const key = change % 2 ? "ArrowUp" : "ArrowDown";
      grip?.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true, bubbles: true }));
    }
    while (awaitVerdict && figure.dataset.verdict === "pending") {
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(figure, { attributes: true }),
      );
    }
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * @param {Page} page closed afterwards
 * @param {string} url
 * @param {Setup} setUp
 * @param {(figure: Locator) => Promise<number>} measure
 * @returns {Promise<[string, number][]>}
 */
async function eachFigure(page, url, setUp, measure) {
  await page.goto(url);
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const figure of await page.locator("figure[data-figure]").all()) {
    const name = ((await figure.getAttribute("data-figure")) ?? "").replace(/^src\//, "studio/");
    if (found.has(name)) continue;
    await figure.evaluate((element) => element.scrollIntoView());
    await figure.evaluate(setUp);
    await figure.and(page.locator(":not([data-verdict=pending])")).waitFor();
    await figure.evaluate(wiggle, { changes: 2, awaitVerdict: true });
    found.set(name, await measure(figure));
  }
  await page.close();
  return [...found];
}

/**
 * The main thread's CPU time in a frame of a drag, at the 95th percentile. CPU time leaves out the
 * turns that a software GPU takes on the same cores.
 * @param {Page} page
 * @param {string} url
 * @param {Setup} setUp
 */
export function frameWork(page, url, setUp) {
  const browser = page.context().browser();
  return eachFigure(page, url, setUp, async (figure) => {
    await browser?.startTracing(page, {
      categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
    });
    await figure.evaluate(wiggle, { changes: dragFrames, awaitVerdict: false });
    /** @type {(text: string) => {traceEvents: TraceEvent[]}} */
    const parse = JSON.parse;
    const events = parse(String(await browser?.stopTracing())).traceEvents;
    const frames = events.filter((event) => event.name === "FireAnimationFrame");
    const onMain = events.filter(
      ({ name, pid, tid }) => name === "RunTask" && pid === frames[0]?.pid && tid === frames[0].tid,
    );
    const work = [0];
    for (const { ts, dur = 0, tdur = 0 } of onMain.toSorted((a, b) => a.ts - b.ts)) {
      work.push((work.pop() ?? 0) + tdur / 1000);
      if (frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur)) work.push(0);
    }
    // The first frame also holds the start of the trace and of this script.
    return work.slice(1).toSorted((a, b) => b - a)[Math.floor(dragFrames / 20)] ?? NaN;
  });
}

/**
 * From a change to the verdict on a full CPU picture, with no GPU to share the cores.
 * @param {Page} page
 * @param {string} url
 * @param {Setup} setUp
 */
export async function cpuLatency(page, url, setUp) {
  await page.addInitScript(withholdWebGl);
  return eachFigure(page, url, setUp, async (figure) =>
    median(await figure.evaluate(wiggle, { changes: 5, awaitVerdict: true })),
  );
}

/**
 * Runs in the page. How long the CPU takes over the picture with a sample for each of a dense
 * screen's pixels, which it begins once the figure has rested. NaN if the figure has no such picture.
 * @param {HTMLElement} figure
 * @returns {Promise<number>}
 */
function awaitSharpening(figure) {
  const post = Reflect.get(Worker.prototype, "postMessage");
  let start = NaN;
  Worker.prototype.postMessage = new Proxy(post, {
    apply(target, worker, settings) {
      if (Array.isArray(settings[0]) && settings[0][0] === "sample_rows")
        start ||= performance.now();
      Reflect.apply(target, worker, settings);
    },
  });
  return new Promise((resolve, reject) => {
    const finish = () => {
      Worker.prototype.postMessage = post;
      resolve(performance.now() - start);
    };
    new MutationObserver(finish).observe(figure, { attributeFilter: ["data-verdict"] });
    setTimeout(() => start || finish(), 600);
    setTimeout(() => reject(new Error(`${figure.id} never sharpened`)), 10_000);
  });
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {Setup} setUp
 */
export async function sharpeningTime(page, url, setUp) {
  await page.addInitScript(withholdWebGl);
  return eachFigure(page, url, setUp, async (figure) => {
    // The figures either side finish their own first.
    await page.waitForTimeout(900);
    await figure.evaluate(wiggle, { changes: 1, awaitVerdict: true });
    return figure.evaluate(awaitSharpening);
  });
}
