// Both ends of a worker's start-up. src/platform/worker_client.rs takes over from there.

import { compileModule, loadModule } from "./modules.js";

/**
 * Starts the page's first worker while the wasm is still loading, for src/platform/worker_client.rs to adopt.
 * @param {string} name
 * @param {Promise<WebAssembly.Module>} wasm
 */
export function startEarlyWorker(name, wasm) {
  const holder = document.getElementById("loader") ?? {};
  let worker;
  try {
    worker = new Worker(import.meta.url, { type: "module" });
  } catch {
    // The page will try for itself, and continue with the GPU alone.
    return;
  }
  const discard = () => {
    worker.terminate();
    Reflect.deleteProperty(holder, "worker");
    return false;
  };
  worker.onerror = discard;
  worker.postMessage(name);
  wasm.then((module) => worker.postMessage(module), discard);
  Object.assign(holder, { worker });
}

/**
 * The first message names the module, and the second holds it compiled, unless it is to be fetched.
 * Requests that arrive while it loads are queued.
 */
export function startWorker() {
  /** @type {unknown[]} */
  const queue = [];
  onmessage = (/** @type {MessageEvent<string>} */ { data: name }) => {
    /** @type {Promise<WebAssembly.Module>} */
    const wasm = new Promise((resolve) => {
      onmessage = (/** @type {MessageEvent<WebAssembly.Module?>} */ { data }) => {
        onmessage = (event) => queue.push(event.data);
        resolve(data ?? compileModule(name));
      };
    });
    loadModule(name, wasm)
      .then((start) => start())
      .then(() => {
        // Tells the page's watchdog that loading is over. This handler precedes the module's.
        onmessage = () => {
          onmessage = null;
          postMessage(null);
        };
        for (const data of queue) dispatchEvent(new MessageEvent("message", { data }));
      }, reportError);
  };
}
