// Annotations never change what a key does. TYPING_SEED_COUNT lengthens the random test.

import type { Page } from "@playwright/test";
import { siteTest as test } from "./fixture";
import { type Driver, withChromium, withFirefox } from "./typing/drivers";
import { runRandomSequence } from "./typing/sequences";
import { type Annotations, Session } from "./typing/session";

const SEED_COUNT = Number(process.env.TYPING_SEED_COUNT ?? 6);
const KEYS_PER_SEED = 60;

const SOURCE = `float wave(vec2 p) {
    float t = sin(p.x * 2.50)
    t += 0.1; // offset

    return t;
}`;

const annotateLine = (line: number): Annotations => ({
  diagnostics: [{ line, from: 4, severity: "error", message: "Expected `;`." }],
  notes: [{ line, kind: "value", text: "t = 0.25" }],
});

async function openAtLineEnd(driver: Driver, line: number, annotations: Annotations) {
  const session = await Session.open(driver, SOURCE);
  await session.setAnnotations(annotations);
  await session.pressKeys(...Array<string>(line - 1).fill("ArrowDown"), "End");
  return session;
}

for (const browser of ["Chromium", "Firefox"]) {
  const withDriver = (page: Page, url: string, runTest: (driver: Driver) => Promise<void>) =>
    browser === "Firefox" ? withFirefox(url, runTest) : withChromium(page, url, runTest);

  test(`editing at the end of an annotated line keeps its line break, in ${browser}`, async ({
    page,
    site,
  }) => {
    test.slow();
    await withDriver(page, site.url, async (driver) => {
      for (const line of [2, 4, 6]) {
        const annotations = annotateLine(line);
        const session = await openAtLineEnd(driver, line, { ...annotations, notes: [] });
        await session.pressKeys(..."; // s");
        await session.setAnnotations(annotations);
        await session.composeText(["ㅎ", "한"], () =>
          session.setAnnotations(annotateLine(line - 1)),
        );
        await session.setAnnotations(annotations);
        await session.pressKeys("Backspace", "Enter", "t", "Backspace", "Backspace", "Delete", "t");
        await session.pressKeys("Shift+ArrowUp", "Control+x", "Control+v", "Shift+ArrowUp", "t");
      }
    });
  });

  test(`random keys give the text that the model gives, in ${browser}`, async ({ page, site }) => {
    test.setTimeout(60_000 + SEED_COUNT * 30_000);
    await withDriver(page, site.url, async (driver) => {
      for (let seed = 1; seed <= SEED_COUNT; seed++) {
        await test.step(`seed ${seed}`, async () => {
          await runRandomSequence(await Session.open(driver, SOURCE), seed, KEYS_PER_SEED);
        });
      }
    });
  });
}
