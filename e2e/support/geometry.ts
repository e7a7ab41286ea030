import type { Locator } from "@playwright/test";

/** The opening HTML of each of `others` whose box overlaps that of `subject` by more than 1 pixel. */
export async function findOverlaps(subject: Locator, others: Locator): Promise<string[]> {
  return others.evaluateAll(
    (elements, subjectElement) => {
      if (!subjectElement) throw new Error("The subject is not in the page.");
      const a = subjectElement.getBoundingClientRect();
      const overlapsSubject = (element: Element) => {
        const b = element.getBoundingClientRect();
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return width > 1 && height > 1;
      };
      return elements
        .filter((element) => element !== subjectElement && overlapsSubject(element))
        .map((element) => element.outerHTML.slice(0, 80));
    },
    await subject.elementHandle(),
  );
}
