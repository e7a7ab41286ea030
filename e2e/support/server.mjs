import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import compression from "compression";
import express from "express";

/** @typedef {{url: string, close: () => void}} Site */

/** Two levels deep, so that a path that is absolute or has one `..` too many is not found. */
const subPath = "/some/folder/";

export const builtSite = process.env.NOISEBOOK_DIST ?? join(import.meta.dirname, "../../dist");

/**
 * Serves a folder as a static host would: gzipped, under a sub-path, on a free loopback port.
 * @returns {Promise<Site>} whose `url` ends in a slash
 */
export async function serve(folder = builtSite) {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error(`There is no site in ${folder}. Run ./x build first.`);
  }
  const app = express().use(compression()).use(subPath, express.static(folder));
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${subPath}`,
    close: () => server.close().closeAllConnections(),
  };
}
