// A read-out under the panes sticks to the bottom of the window, where it could cover the pixel.

/** When a read-out is pinned, scrolls the page until it fits under its panes. */
export function revealPinnedReadouts() {
  /** @type {{ map: Element, top: number } | undefined} */
  let tapped;
  addEventListener("pointerdown", ({ target }) => {
    const map = target instanceof Element ? target.closest(".difference-map") : null;
    tapped = map ? { map, top: map.getBoundingClientRect().top } : undefined;
  });
  addEventListener("pointercancel", () => (tapped = undefined));
  const observer = new MutationObserver((records) => {
    // The read-out opens above the difference map, which must stay under the finger.
    if (tapped) {
      scrollBy({ top: tapped.map.getBoundingClientRect().top - tapped.top, behavior: "instant" });
      tapped = undefined;
      return;
    }
    for (const { target } of records) {
      if (target instanceof Element && target.matches("[data-pinned]:not([hidden])"))
        revealReadout(target);
    }
  });
  for (const readout of document.querySelectorAll(".machine"))
    observer.observe(readout, { attributeFilter: ["hidden", "data-pinned"] });
}

/** @param {Element} readout */
function revealReadout(readout) {
  const [viewer, panes] = [
    readout.closest(".viewer"),
    readout.closest("figure")?.querySelector(".panes"),
  ];
  if (!viewer || !panes) return;
  const viewerBottom = viewer.getBoundingClientRect().bottom;
  const isUnderPanes = viewerBottom > panes.getBoundingClientRect().bottom + 1;
  if (!isUnderPanes || viewerBottom <= innerHeight) return;
  const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  viewer.scrollIntoView({ block: "end", behavior: isMotionReduced ? "instant" : "smooth" });
}
