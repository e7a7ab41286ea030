// Fetches the site's wasm modules.

/**
 * Fetches a module, and returns the function that starts it.
 * @param {string} name
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {number} failureCount browsers cache a failed import, so each retry needs its own URL
 */
export async function loadModule(name, wasm, failureCount = 0) {
  const url = new URL(`${name}.js${failureCount ? `?${failureCount}` : ""}`, import.meta.url);
  const glue = /** @type {Promise<{ default: (options: object) => Promise<unknown> }>} */ (
    import(url.href)
  );
  const [{ default: start }, module_or_path] = await Promise.all([glue, wasm]);
  return () => start({ module_or_path });
}

/**
 * Streaming is faster, but not every static host serves wasm with the media type that it requires.
 * @param {string} name
 */
export async function compileModule(name) {
  const { body } = await fetch(new URL(`${name}_bg.wasm`, import.meta.url));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}
