// What a page shows of local storage before the workbench has loaded.

/** Marks each element whose `data-passed` is in local storage, and counts them. */
export function markSolvedExercises() {
  for (const mark of document.querySelectorAll("[data-passed]"))
    mark.toggleAttribute("data-solved", isStored(mark, "data-passed"));
  for (const tally of document.querySelectorAll("[data-tally]"))
    tally.textContent = `${tally.parentElement?.querySelectorAll("[data-solved]").length}`;
}

/**
 * @param {Element} element
 * @param {string} attribute holds the storage key
 */
export function isStored(element, attribute) {
  return readStoredValue(element.getAttribute(attribute) ?? "") !== null;
}

/** @param {string} key */
export function readStoredValue(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // The reader has switched storage off.
    return null;
  }
}
