// A focused radio button takes ← and →, which on a lesson also move between steps.

/** Drops the switch's focus after a click or a tap. Reached with Tab, it keeps the arrow keys. */
export function blurFormulaSwitchOnClick() {
  addEventListener("click", ({ target, detail: clickCount }) => {
    // A click that the keyboard causes has a count of 0.
    if (clickCount > 0 && target instanceof HTMLInputElement && target.name === "formulas")
      target.blur();
  });
}
