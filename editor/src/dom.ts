// Builds the editor's own controls.

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** `label` is the accessible name and the tooltip, for a `text` that is only a symbol. */
export function createButton(text: string, onClick: () => void, label?: string) {
  const names: Record<string, string> = label ? { "aria-label": label, title: label } : {};
  const button = createElement("button", { type: "button", ...names }, text);
  button.addEventListener("click", onClick);
  // The focus stays in the text, so that a phone's keyboard does not close.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  return button;
}
