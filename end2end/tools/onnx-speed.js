// Usage: node tools/onnx-speed.js FOLDER
// Times onnxruntime-web in Chromium, on one thread, with the models that `training/onnx_speed.py`
// left in FOLDER. Install it there first: npm install --prefix FOLDER onnxruntime-web

import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";

const folder = resolve(process.argv[2]);
const RUNTIME = "/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs";

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { body: "" } : { path: join(folder, pathname) });
  });
  await page.goto("http://localhost/");
  for (const lines of [9, 13, 19]) {
    const micros = await page.evaluate(
      async ({ lines, runtime }) => {
        const [EVALUATIONS, ROUNDS, area] = [40, 15, lines * lines];
        const { env, InferenceSession, Tensor } = await import(runtime);
        env.wasm.numThreads = 1;
        const session = await InferenceSession.create(`/${lines}.onnx`);
        const planes = Float32Array.from({ length: 32 * area }, () => Number(Math.random() < 0.15));
        const given = {
          planes: new Tensor(planes, [1, 32, lines, lines]),
          sharing: new Tensor(new Float32Array(area * area), [area, area]),
        };
        const times = [];
        for (let round = 0; round < ROUNDS; round++) {
          const start = performance.now();
          for (let done = 0; done < EVALUATIONS; done++) await session.run(given);
          times.push((1000 * (performance.now() - start)) / EVALUATIONS);
        }
        return times.sort((a, b) => a - b)[ROUNDS >> 1];
      },
      { lines, runtime: RUNTIME },
    );
    console.log(`${lines}×${lines}: ${micros.toFixed(0)} µs in onnxruntime-web`);
  }
} finally {
  await browser.close();
}
