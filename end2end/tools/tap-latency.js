// Usage: node tools/tap-latency.js
// Plays a 19×19 game by touch on a phone's screen with the processor slowed four times, and times
// each stone from the finger lifting to the end of the first frame that has it.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { open } from "../support/fixtures.js";
import { cell, startGame } from "../support/game.js";
import { COLUMNS } from "../support/referee.js";
import { Server } from "../support/server.js";

const MOVES = 200;
const TAPS = ["pending stones", "played stones"];
const FINGER_DOWN_MS = 60;
const FINGER_UP_MS = 200;

/** Runs in the page. Leaves in the trace when each finger lifted, and when its stone was added. */
function markTaps() {
  addEventListener(
    "pointerup",
    (event) => performance.mark("lift", { startTime: event.timeStamp }),
    true,
  );
  const drawings = document.querySelectorAll(".board:not(.diagram) > svg");
  const observer = new MutationObserver(() => performance.mark("stone"));
  drawings.forEach((drawing) => observer.observe(drawing, { childList: true }));
}

/**
 * The milliseconds from each lift until the page hands over the first frame that has its stone.
 * @param {{ name: string, ts: number, dur?: number, tid: number }[]} events
 */
function latencies(events) {
  const lifts = events.filter(({ name }) => name === "lift");
  const ours = events.filter(({ tid }) => tid === lifts[0].tid).sort((a, b) => a.ts - b.ts);
  /** @param {string} name @param {number} time */
  const next = (name, time) => {
    const event = ours.find((event) => event.name === name && event.ts >= time);
    if (!event) throw new Error(`a tap has no ${name}`);
    return event.ts + (event.dur ?? 0);
  };
  return lifts.map(({ ts }) => (next("Commit", next("stone", ts)) - ts) / 1000);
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

  await page.evaluate(markTaps);
  const categories = ["blink.user_timing", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });

  for (let move = 0; move < MOVES; move++) {
    const box = await cell(page, pointOf(move)).boundingBox();
    if (!box) throw new Error(`${pointOf(move)} is not on the screen`);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    for (let tap = 0; tap < TAPS.length; tap++) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(FINGER_UP_MS);
    }
  }
  const all = latencies(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
  for (const [tap, name] of TAPS.entries()) {
    const times = all.filter((_, index) => index % TAPS.length === tap).sort((a, b) => a - b);
    const [median, p95, slowest] = [0.5, 0.95, 1].map((share) =>
      times[Math.ceil(share * times.length) - 1].toFixed(0),
    );
    console.log(
      `${times.length} ${name}: median ${median} ms, 95th percentile ${p95} ms, slowest ${slowest} ms`,
    );
  }
} finally {
  await browser.close();
  await server.dispose();
}
