// Turning a phone changes the height of everything above the reader, which would lose their position.

const SCROLL_IDLE_MS = 100;

/** Keeps whatever is at the window's centre there when the window's width changes. */
export function keepPositionOnRotation() {
  /** @type {{ element: Element, fraction: number } | undefined} */
  let anchor;
  let [width, timer] = [innerWidth, 0];
  const recordAnchor = () => {
    const centreElement = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    const element = centreElement?.closest(".panes, .prose > *") ?? centreElement;
    if (!element || scrollY === 0 || element.closest("[data-fullscreen]")) {
      anchor = undefined;
      return;
    }
    const { top, height } = element.getBoundingClientRect();
    anchor = { element, fraction: (innerHeight / 2 - top) / height };
  };
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(recordAnchor, SCROLL_IDLE_MS);
  });
  const restoreAnchor = () => {
    if (!anchor || document.querySelector("[data-fullscreen]")) return;
    const { top, height } = anchor.element.getBoundingClientRect();
    if (height > 0)
      scrollBy({ top: top + anchor.fraction * height - innerHeight / 2, behavior: "instant" });
  };
  addEventListener("resize", () => {
    // Media queries, which choose the figures' layouts, are reported after this event.
    if (innerWidth !== width) requestAnimationFrame(restoreAnchor);
    width = innerWidth;
  });
}
