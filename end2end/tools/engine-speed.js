// Usage: node tools/engine-speed.js POSITION_JSON PLAYOUTS ROUNDS
// The browser's half of `tengen-bench speed --wasm`. It times searches in the site's own worker,
// then grows the tree to its limit, and prints `[seconds of each round, bytes of memory]`.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { Server } from "../support/server.js";

const [position, playouts, rounds] = process.argv
  .slice(2)
  .map((text) => JSON.parse(text));

const server = await Server.launch();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    baseURL: server.url,
    serviceWorkers: "block",
  });
  await page.goto("/", { waitUntil: "networkidle" });
  const seconds = await page.evaluate(
    async ({ position, playouts, rounds }) => {
      const worker = new Worker(document.documentElement.dataset.worker ?? "");
      /** @param {object} request */
      const ask = (request) =>
        new Promise((resolve, reject) => {
          worker.onmessage = resolve;
          worker.onerror = () => reject(new Error("the worker failed"));
          worker.postMessage(JSON.stringify(request));
        });
      const seconds = [];
      for (let seed = 0; seed < rounds; seed++) {
        await ask({ study: { position, seed } });
        const start = performance.now();
        // In slices, as the page does: the browser optimises wasm only between calls.
        for (let done = 0; done < playouts; done += 1000)
          await ask({ run: { playouts: 1000 } });
        seconds.push((performance.now() - start) / 1000);
      }
      await ask({ run: { playouts: 6 * playouts } });
      return seconds;
    },
    { position, playouts, rounds },
  );
  const sizes = page
    .workers()
    .map((worker) =>
      worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength"),
    );
  console.log(
    JSON.stringify([
      seconds,
      Math.max(...(await Promise.all(sizes)).map(Number)),
    ]),
  );
} finally {
  await browser.close();
  await server.dispose();
}
