// Bundles static/loader into one ES module: node scripts/bundle-loader.mjs OUTFILE

import { join } from "node:path";
import "./node-packages.mjs";

// Not a static import, which would fail before the packages could be installed.
const { build } = await import("esbuild");

await build({
  entryPoints: [join(import.meta.dirname, "../static/loader/main.js")],
  outfile: process.argv[2],
  bundle: true,
  format: "esm",
  target: "es2022",
});
