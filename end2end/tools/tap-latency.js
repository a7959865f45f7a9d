// Usage: node tools/tap-latency.js
// Plays a 19×19 game by touch on a phone's screen with the processor slowed four times, and times
// each stone from the finger lifting to the end of the first frame that has it.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { open } from "../support/fixtures.js";
import { cell, startGame } from "../support/game.js";
import { Server } from "../support/server.js";

const MOVES = 200;
const COLUMNS = "ABCDEFGHJKLMNOPQRST";

/**
 * Runs in the page. Resolves with the milliseconds that the next tap takes to fill `cell`.
 * @param {Element} cell
 * @returns {{ milliseconds: Promise<number> }}
 */
function timeNextTap(cell) {
  const filled = () => /, (black|white)/.test(cell.ariaLabel ?? "");
  const milliseconds = new Promise((resolve) => {
    /** @param {number} start */
    const frame = (start) =>
      requestAnimationFrame(() => {
        if (!filled()) return frame(start);
        // A message posted during a frame arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      });
    addEventListener("pointerup", (event) => frame(event.timeStamp), { once: true, capture: true });
  });
  return { milliseconds };
}

/**
 * Black fills the left of the board and White the right, so that every move is legal.
 * @param {number} move
 */
function pointOf(move) {
  const stone = Math.floor(move / 2);
  const column = move % 2 === 0 ? stone % 8 : 18 - (stone % 8);
  return `${COLUMNS[column]}${Math.floor(stone / 8) + 1}`;
}

const server = await Server.launch();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  await open(page, server.url);
  await startGame(page, ["Same device", "19×19"]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  /** @type {number[]} */
  const times = [];
  for (let move = 0; move < MOVES; move++) {
    const point = cell(page, pointOf(move));
    const box = await point.boundingBox();
    if (!box) throw new Error(`${pointOf(move)} is not on the screen`);
    const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    // The first tap only places the pending stone.
    await tap();
    await page.waitForTimeout(150);
    const timing = await point.evaluateHandle(timeNextTap);
    await tap();
    times.push(await timing.evaluate(({ milliseconds }) => milliseconds));
  }
  times.sort((a, b) => a - b);
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) =>
    times[Math.ceil(share * MOVES) - 1].toFixed(0),
  );
  console.log(
    `${MOVES} stones: median ${median} ms, 95th percentile ${p95} ms, slowest ${slowest} ms`,
  );
} finally {
  await browser.close();
  await server.dispose();
}
