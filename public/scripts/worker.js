// Starts the engine's worker. The build puts wasm-bindgen's glue and `WASM_URL` before this file.

/* global wasm_bindgen, WASM_URL */

/**
 * Requests that arrive while the wasm is loading, before it listens.
 * @type {unknown[]}
 */
const early = [];

/** @param {MessageEvent} event */
function hold(event) {
  event.stopImmediatePropagation();
  early.push(event.data);
}

self.addEventListener("message", hold);
wasm_bindgen({ module_or_path: WASM_URL }).then(
  () => {
    self.removeEventListener("message", hold);
    for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
  },
  // A rejected promise would not reach the page as the worker's `error` event.
  (error) => self.reportError(error),
);
