// Input as a person gives it: key presses and touches, not values set by script.

import type { Locator, Page } from "@playwright/test";

export type Point = [x: number, y: number];

export const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

/** Replaces a field's text, and presses Tab if `text` ends in one. */
export async function typeOver(field: Locator, text: string) {
  await field.click();
  await field.press("ControlOrMeta+a");
  const { keyboard } = field.page();
  await keyboard.type(text.replace(/\t$/, ""));
  if (text.endsWith("\t")) await keyboard.press("Tab");
}

/** Moves one or more fingers together, in small steps as a touch screen reports them. */
export async function swipe(page: Page, ...fingers: [start: Point, offset: Point][]) {
  const stepCount = 16;
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= stepCount; step++) {
    const touchPoints = fingers.map(([[x, y], [offsetX, offsetY]], id) => ({
      id,
      x: x + (offsetX * step) / stepCount,
      y: y + (offsetY * step) / stepCount,
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Delays the responses to matching requests until the returned function is called. */
export async function holdRequests(page: Page, pattern: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
