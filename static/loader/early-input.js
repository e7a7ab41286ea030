// Records input that arrives while no wasm module is running, and replays it to the next one.

/** Elements whose click does nothing until a module handles it. */
const actionSelector = "button:not([popovertarget], .layouts *), [data-preset], [data-workbench]";
const numberFieldKeys = ["ArrowUp", "ArrowDown", "Escape"];

export function recordInput() {
  /** @type {(() => void)[]} */
  const steps = [];
  const recording = new AbortController();

  /**
   * A module overwrites each control as it starts, so the step restores the reader's value.
   * @param {HTMLInputElement} input
   * @param {string} type
   */
  function addInputEvent(input, type) {
    const { value, checked } = input;
    steps.push(() => {
      if (input.value !== value && input.type !== "file") input.value = value;
      input.checked = checked;
      input.dispatchEvent(new Event(type, { bubbles: true }));
    });
  }

  /** @param {Event} event */
  function addEvent(event) {
    const { target, type } = event;
    if (event instanceof KeyboardEvent) {
      const { key } = event;
      if (target instanceof Element && target.matches(".number") && numberFieldKeys.includes(key))
        steps.push(() => target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true })));
    } else if (target instanceof HTMLInputElement && type !== "click") {
      addInputEvent(target, type);
    } else if (target instanceof HTMLInputElement && target.type === "radio") {
      // The option that the HTML has checked fires no change, yet the link may select another.
      for (const changeType of ["input", "change"]) addInputEvent(target, changeType);
    }
    const action = type === "click" && target instanceof Element && target.closest(actionSelector);
    if (action instanceof HTMLElement) {
      event.preventDefault();
      steps.push(() => action.click());
    }
  }

  for (const type of ["input", "change", "click", "keydown"])
    addEventListener(type, addEvent, { signal: recording.signal });

  return {
    /** Adds what the reader changed before this script ran. */
    addChangedControls() {
      for (const input of document.querySelectorAll("input")) {
        if (!isChanged(input)) continue;
        addInputEvent(input, "input");
        if (input.type !== "text" || input !== document.activeElement)
          addInputEvent(input, "change");
      }
    },
    stop: () => recording.abort(),
    replay: () => {
      recording.abort();
      for (const step of steps) step();
    },
  };
}

/** @param {HTMLInputElement} input */
function isChanged(input) {
  if (input.type === "radio") return input.checked && !input.defaultChecked;
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  if (input.type !== "range") return input.value !== input.defaultValue;
  // A slider rounds its default to a step, so it is compared with an untouched copy.
  const untouched = document.createElement("input");
  for (const name of ["min", "max", "step", "value", "type"])
    untouched.setAttribute(name, input.getAttribute(name) ?? "");
  return input.value !== untouched.value;
}
