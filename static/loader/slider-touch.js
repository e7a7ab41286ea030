// Browsers move a slider to a finger as it lands, before they know whether it will scroll the page.

/** A finger must move this many CSS pixels, and more sideways than vertically, to start a drag. */
const dragThreshold = 12;

/**
 * @typedef {object} SliderTouch
 * @property {HTMLInputElement} slider
 * @property {PointerEvent} start
 * @property {string} initialValue
 * @property {string} pendingValue what the browser has tried to set
 * @property {"undecided" | "dragging" | "scrolling"} phase
 */

/** Withholds a touched slider's events until the touch proves to be a tap or a sideways drag. */
export function guardSlidersFromScrolling() {
  /** @type {SliderTouch | undefined} */
  let touch;

  /**
   * @param {HTMLInputElement} slider
   * @param {string} value
   */
  function setValue(slider, value) {
    if (slider.value === value) return;
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function startDrag() {
    if (touch?.phase !== "undecided") return;
    touch.phase = "dragging";
    setValue(touch.slider, touch.pendingValue);
  }

  /** @param {PointerEvent} start */
  function onPointerDown(start) {
    const slider = start.target;
    touch = undefined;
    if (start.pointerType === "mouse") return;
    if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return;
    const { value } = slider;
    touch = { slider, start, initialValue: value, pendingValue: value, phase: "undecided" };
  }

  /** @param {PointerEvent} event */
  function onPointerMove({ clientX, clientY }) {
    if (!touch) return;
    const verticalDistance = Math.abs(clientY - touch.start.clientY);
    if (Math.abs(clientX - touch.start.clientX) > Math.max(dragThreshold, verticalDistance))
      startDrag();
  }

  function onPointerCancel() {
    if (!touch) return;
    if (touch.phase === "dragging") setValue(touch.slider, touch.initialValue);
    touch.phase = "scrolling";
  }

  /** @param {Event} event */
  function withholdEvent(event) {
    if (event.target !== touch?.slider || touch.phase === "dragging") return;
    event.stopImmediatePropagation();
    if (event.type === "input") touch.pendingValue = touch.slider.value;
    touch.slider.value = touch.initialValue;
  }

  /** The slider's last events follow the end of the touch, in the same task. */
  function onTouchEnd() {
    const ended = touch;
    if (ended) setTimeout(() => touch === ended && (touch = undefined));
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointermove", onPointerMove, true);
  addEventListener("pointerup", startDrag, true);
  addEventListener("pointercancel", onPointerCancel, true);
  for (const type of ["input", "change"]) addEventListener(type, withholdEvent, true);
  for (const type of ["touchend", "touchcancel", "keydown"])
    addEventListener(type, onTouchEnd, true);
}
