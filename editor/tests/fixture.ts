import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { JSHandle } from "@playwright/test";
import { serve } from "../../e2e/support/server.mjs";
import { test as base } from "../../e2e/support/test";
import type { Editor } from "../src/editor";

export const source = `#version 300 es
// 3 octaves
float wave(vec2 p) {
    float height = sin(p.x * 2.50) - 0.1;
    return height * float(4);
}`;

export interface Harness {
  editor: Editor;
  changes: string[];
  picks: string[];
}

/** The real bundle, alone on a page that has the site's content security policy. */
export const siteTest = base.extend({
  site: [
    async ({}, use, { project }) => {
      const folder = join(project.outputDir, "site");
      cpSync(join(import.meta.dirname, "page"), folder, { recursive: true });
      execFileSync("node", [join(import.meta.dirname, "../build.mjs"), join(folder, "editor.js")]);
      const site = await serve(folder);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
});

/** That page, with an editor that holds `source`. */
export const test = siteTest.extend<{ harness: JSHandle<Harness> }>({
  harness: [
    async ({ page }, use) => {
      await page.goto("./");
      const harness = await page.evaluateHandle(async (text) => {
        const url = new URL("editor.js", location.href).href;
        const { createEditor } = (await import(url)) as typeof import("../src/editor");
        const changes: string[] = [];
        const picks: string[] = [];
        const editor: Editor = createEditor(document.querySelector("#editor")!, {
          text,
          label: "Shader",
          onChange(changed) {
            changes.push(changed);
            // The page may call the editor from within the callback.
            editor.setLineNotes([]);
          },
          onPickName: (line, name) => picks.push(`${line}:${name}`),
          onOpenCommon() {},
          onReturn() {},
          completions: [
            { label: "sin", detail: "sin(angle)", info: "The sine, in <b>radians</b>." },
            { label: "smoothstep", detail: "smoothstep(a, b, x)", info: "An S-shaped ramp." },
          ],
          library: [
            {
              path: "lib/noise.glsl",
              text: '#include "lib/hash.glsl"\nfloat noise(float x) { return hash(x); }',
            },
            { path: "lib/hash.glsl", text: "// A hash.\nfloat hash(float x) { return x; }" },
          ],
        });
        return { editor, changes, picks };
      }, source);
      await use(harness);
    },
    { auto: true },
  ],
});

export const textOf = (harness: JSHandle<Harness>) =>
  harness.evaluate(({ editor }) => editor.getText());
