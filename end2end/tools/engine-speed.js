// Usage: node tools/engine-speed.js worker|network POSITION_BYTES TIMED LONGEST ROUNDS [WEIGHTS]
// The browser's half of `tengen-bench speed --wasm` and `inference --wasm`. It times searches in one of
// the site's own workers, then grows the tree to its limit, and prints `[seconds of each round, bytes of memory]`.

import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { Server } from "../support/server.js";

const kind = process.argv[2];
const [position, playouts, longest, rounds] = process.argv
  .slice(3, 7)
  .map((text) => JSON.parse(text));
const weights = process.argv.slice(7).flatMap((file) => ["--weights", resolve(file)]);

const server = await Server.launch(weights);
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    baseURL: server.url,
    serviceWorkers: "block",
  });
  await page.goto("/", { waitUntil: "networkidle" });
  const seconds = await page.evaluate(
    async ({ kind, position, playouts, longest, rounds }) => {
      const worker = new Worker(document.documentElement.dataset[kind] ?? "");
      /** @param {number[]} request */
      const ask = (request) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => typeof data === "number" || resolve(data);
          worker.onerror = () => reject(new Error("the worker failed"));
          worker.postMessage(Uint8Array.from(request));
        });
      // `Request` of crates/worker in postcard: the variant's index, then its fields.
      /** @type {(n: number) => number[]} */
      const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);
      const [label] = await (await fetch("/networks.json")).json();
      const hasGuest = label !== undefined;
      if (hasGuest)
        await ask([
          8,
          ...new Uint8Array(await (await fetch(`/networks/${label.id}`)).arrayBuffer()),
        ]);
      const study = (/** @type {number} */ seed) =>
        ask([1, ...position, ...varint(seed), Number(hasGuest)]);
      const run = (/** @type {number} */ count) => ask([3, ...varint(count)]);
      const seconds = [];
      for (let seed = 0; seed < rounds; seed++) {
        await study(seed);
        const start = performance.now();
        // In slices, as the page does: the browser optimises wasm only between calls.
        for (let slice = 0; slice < 10; slice++) await run(playouts / 10);
        seconds.push((performance.now() - start) / 1000);
      }
      if (longest > playouts) await run(longest - playouts);
      return seconds;
    },
    { kind, position, playouts, longest, rounds },
  );
  const sizes = page
    .workers()
    .map((worker) => worker.evaluate("started.then(({ memory }) => memory.buffer.byteLength)"));
  console.log(JSON.stringify([seconds, Math.max(...(await Promise.all(sizes)).map(Number))]));
} finally {
  await browser.close();
  await server.dispose();
}
