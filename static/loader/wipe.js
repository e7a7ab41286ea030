// The grip that moves the boundary between the GPU's picture and the CPU's.

/** @type {Record<string, number | undefined>} */
const keyOffsets = {
  ArrowLeft: -5,
  ArrowDown: -5,
  ArrowRight: 5,
  ArrowUp: 5,
  Home: -100,
  End: 100,
};

export function initializeWipes() {
  for (const grip of document.querySelectorAll(".wipe"))
    if (grip instanceof HTMLElement) initializeWipe(grip);
}

/** @param {HTMLElement} grip */
function initializeWipe(grip) {
  const getPercent = () => Number(grip.ariaValueNow);
  /** @param {number} percent */
  function setPercent(percent) {
    grip.ariaValueNow = Math.min(Math.max(percent, 0), 100).toFixed(1);
    const panes = grip.closest(".panes");
    if (panes instanceof HTMLElement) panes.style.setProperty("--wipe", `${getPercent()}%`);
  }

  let start = { x: 0, percent: 0 };
  grip.addEventListener("pointerdown", ({ pointerId, clientX }) => {
    grip.setPointerCapture(pointerId);
    start = { x: clientX, percent: getPercent() };
  });
  grip.addEventListener("pointermove", ({ pointerId, clientX }) => {
    const width = grip.parentElement?.clientWidth;
    if (width && grip.hasPointerCapture(pointerId))
      setPercent(start.percent + (100 * (clientX - start.x)) / width);
  });
  // The browser has taken the touch over as a scroll.
  grip.addEventListener("pointercancel", () => setPercent(start.percent));
  grip.addEventListener("keydown", (event) => {
    const offset = keyOffsets[event.key];
    if (offset === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setPercent(getPercent() + offset);
  });
}
