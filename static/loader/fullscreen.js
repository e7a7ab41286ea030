// Shows a figure full screen. An iPhone has no Fullscreen API, so there it fills the window.

/** @type {{ figure: Element, top: number, inertElements: Element[] } | undefined} */
let current;

export function initializeFullscreen() {
  for (const figure of document.querySelectorAll("[data-figure]")) {
    getButton(figure)?.addEventListener("click", () => {
      if (current) exitFullscreen();
      else enterFullscreen(figure);
    });
  }
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) restorePage();
  });
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented) exitFullscreen();
  });
}

/** @param {Element} figure */
function getButton(figure) {
  return figure.querySelector("[data-action=fullscreen]");
}

/** @param {Element} figure */
function enterFullscreen(figure) {
  // Tab and screen readers must not reach the page behind the figure.
  const inertElements = [
    ...document.querySelectorAll(".bar, footer"),
    ...listSurroundingElements(figure),
  ];
  current = { figure, top: figure.getBoundingClientRect().top, inertElements };
  renderFullscreen(true);
  // If the browser refuses, the figure still fills the window.
  if (document.fullscreenEnabled) figure.requestFullscreen().catch(() => {});
}

function exitFullscreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else restorePage();
}

function restorePage() {
  if (!current) return;
  renderFullscreen(false);
  scrollBy({ top: current.figure.getBoundingClientRect().top - current.top, behavior: "instant" });
  current = undefined;
}

/** @param {boolean} isFullscreen */
function renderFullscreen(isFullscreen) {
  if (!current) return;
  current.figure.toggleAttribute("data-fullscreen", isFullscreen);
  getButton(current.figure)?.setAttribute("aria-pressed", String(isFullscreen));
  // Nothing outside a full-screen element is shown or announced.
  const messages = document.querySelectorAll("#notice, #announcer");
  (isFullscreen ? current.figure : document.body).append(...messages);
  for (const element of current.inertElements) element.toggleAttribute("inert", isFullscreen);
}

/**
 * The siblings of `element` and of its ancestors inside `main`.
 * @param {Element} element
 * @returns {Element[]}
 */
function listSurroundingElements(element) {
  const parent = element.parentElement;
  if (!parent || element.matches("main")) return [];
  const siblings = [...parent.children].filter((sibling) => sibling !== element);
  return [...siblings, ...listSurroundingElements(parent)];
}
