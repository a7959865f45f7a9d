// Starts one of the engine's workers. The build puts `BUILDS` before this file.

/* global BUILDS */

/** The smallest module with a vector instruction: one function that makes a vector and drops it. */
const NEEDS_SIMD = [
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 4, 1, 96, 0, 0],
  ...[3, 2, 1, 0],
  ...[10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11],
];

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

/**
 * Tells the page how far the download is, and keeps the file where the service worker finds it.
 * @param {(typeof BUILDS)[number]} build
 */
async function download({ url, bytes }) {
  let [done, isSlow] = [0, false];
  // A kept copy is no download, and is read before this.
  setTimeout(() => (isSlow = done < bytes) && self.postMessage(done / bytes), 300);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const [copy, reader, wasm] = [response.clone(), response.body.getReader(), new Uint8Array(bytes)];
  while (done < bytes) {
    const { value } = await reader.read();
    if (!value) throw new Error(`${url} was cut short`);
    wasm.set(value, done);
    done += value.length;
    if (isSlow) self.postMessage(done / bytes);
  }
  // Plain http has no caches, and full storage costs only the offline copy.
  await self.caches
    ?.open("on-demand")
    .then((cache) => cache.put(url, copy))
    .catch(() => {});
  return wasm;
}

async function start() {
  const hasSimd = WebAssembly.validate(Uint8Array.from(NEEDS_SIMD));
  const build = BUILDS.find(({ needsSimd }) => hasSimd || !needsSimd) ?? BUILDS[0];
  return build.glue()({ module_or_path: build.onDemand ? await download(build) : build.url });
}

self.addEventListener("message", hold);
const started = start();
started.then(
  () => {
    self.removeEventListener("message", hold);
    for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
  },
  // A rejected promise would not reach the page as the worker's `error` event.
  (error) => self.reportError(error),
);
