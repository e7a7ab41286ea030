// Labels through edits, and pointer input on and beside them.

import { expect, type JSHandle } from "@playwright/test";
import { type Harness, source, test, textOf } from "./fixture";

/** Line 4 gets two diagnostics, one of which underlines half of `2.50`, and a note. */
const annotate = (harness: JSHandle<Harness>) =>
  harness.evaluate(({ editor }) => {
    editor.setDiagnostics([
      { line: 4, from: 31, to: 40, severity: "error", message: "first" },
      { line: 4, severity: "warning", message: "second" },
    ]);
    editor.setLineNotes([{ line: 4, text: "height = 0.25", kind: "value" }]);
  });

test.beforeEach(({ harness }) => annotate(harness));

test("diagnostics stay below their line as it is split and joined", async ({ page, harness }) => {
  const rows = page.locator(".cm-content > :nth-child(n + 4)");
  const labels = ["Error: first", "Warning: second"];
  await harness.evaluate(({ editor }) => (editor.goToLine(4), editor.focus()));
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(rows).toHaveText([/0\.1;$/, ...labels, "", /return/, "}"]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await page.keyboard.press("Delete");
  await page.keyboard.press("End");
  await page.keyboard.press("Delete");
  await expect(rows).toHaveText([/0\.1; +return .*;$/, ...labels, "}"]);
});

test("a click on a note puts the caret at the end of its line", async ({ page, harness }) => {
  await page.locator(".cm-note").click();
  await page.keyboard.type(" // a");
  expect(await textOf(harness)).toBe(source.replace("0.1;", "0.1; // a"));
});

test("keys do not edit the code while a diagnostic's text is selected", async ({
  page,
  harness,
}) => {
  await page.getByText("return").click();
  await page.getByText("Error: first").dblclick({ position: { x: 24, y: 10 } });
  expect(await page.evaluate(() => String(getSelection()))).toBe("Error");
  for (const key of ["x", "Backspace", "Delete", "Enter"]) await page.keyboard.press(key);
  expect(await textOf(harness)).toBe(source);
});

test("a number is dragged while its annotations are replaced", async ({ page, harness }) => {
  const box = (await page
    .locator(".cm-blamed .tok-number, .tok-number .cm-blamed")
    .first()
    .boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const dx of [12, 32, 52]) {
    await page.mouse.move(x + dx, y, { steps: 2 });
    await annotate(harness);
  }
  await page.mouse.up();
  expect(await textOf(harness)).toBe(source.replace("2.50", "2.60"));
});

test("unpaced typing survives annotations that change on a timer", async ({ page, harness }) => {
  await harness.evaluate(({ editor }) => {
    editor.goToLine(4);
    editor.focus();
    let tick = 0;
    setInterval(() => {
      const line = 4 + (tick++ % 3);
      editor.setDiagnostics([{ line, from: tick % 30, severity: "error", message: `${tick}` }]);
      editor.setLineNotes([{ line, text: `${tick}`, kind: "value" }]);
    }, 3);
  });
  await page.keyboard.press("End");
  await page.keyboard.type(" // note\nfloat t = sm\nt += sin(t * 0.5);".repeat(3));
  const typed = " // note\n    float t = sm\n    t += sin(t * 0.5);".repeat(3);
  expect(await textOf(harness)).toBe(source.replace("0.1;", `0.1;${typed}`));
});

for (const label of ["notes", "diagnostic"]) {
  test(`typing over everything leaves no text of the last line's ${label}`, async ({
    page,
    harness,
  }) => {
    await harness.evaluate(({ editor }, label) => {
      const line = 1000;
      if (label === "notes")
        editor.setLineNotes(["p = 1", "c = 2"].map((text) => ({ line, text, kind: "value" })));
      else editor.setDiagnostics([{ line, severity: "error", message: "last" }]);
      editor.focus();
    }, label);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("// hello");
    expect(await textOf(harness)).toBe("// hello");
  });
}
