// Usage: node tools/move-time.js FILE.sgf [LEVEL]
// Times the answers of Hard, or another level such as `master` or `step-7`, from the click to its stone, at places all through an even game such as
// `tengen-bench match` saves, and after a pass at each. Use a release build.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { open } from "../support/fixtures.js";
import { button, cell, computer, haveSaved, logOf } from "../support/game.js";
import { COLUMNS } from "../support/referee.js";
import { Server } from "../support/server.js";

const PLACES = 6;

const sgf = readFileSync(process.argv[2], "utf8");
const size = Number(/SZ\[(\d+)\]/.exec(sgf)?.[1] ?? 19);
const moves = [...sgf.matchAll(/;[BW]\[([a-s])([a-s])\]/g)].map(
  ([, column, row]) => `${COLUMNS[column.charCodeAt(0) - 97]}${size + 97 - row.charCodeAt(0)}`,
);

/**
 * Runs in the page. Resolves with the seconds from the next click until it is the person's turn
 * again, or play has stopped.
 * @param {number} events How many the log has now.
 * @returns {{ seconds: Promise<number> }}
 */
function timeAnswer(events) {
  const stored = () => JSON.parse(localStorage.getItem("tengen.game") ?? "").data.events.length;
  const seconds = new Promise((resolve) => {
    /** @param {Event} click */
    const watch = (click) =>
      new MutationObserver(() => {
        if (stored() >= events + 2) resolve((performance.now() - click.timeStamp) / 1000);
      }).observe(document.body, { subtree: true, attributes: true });
    addEventListener("click", watch, { once: true, capture: true });
  });
  return { seconds };
}

const server = await Server.launch();
const browser = await chromium.launch(chromiumOptions());
try {
  /** @type {number[]} */
  const times = [];
  for (let place = 1; place <= PLACES; place++) {
    const played = Math.floor(((moves.length - 1) * place) / PLACES);
    for (const move of [moves[played], "pass"]) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const opponent = computer(process.argv[3] ?? "hard", played % 2 ? "black" : "white");
      await haveSaved(page, { opponent, size, events: logOf(moves.slice(0, played).join(" ")) });
      await open(page, server.url);
      await page.waitForLoadState("networkidle");
      const timing = await page.evaluateHandle(timeAnswer, played);
      await (move === "pass" ? button(page, "Pass") : cell(page, move)).click();
      times.push(await timing.evaluate(({ seconds }) => seconds));
      console.log(`move ${played + 1}, ${move}: ${times.at(-1)?.toFixed(2)} s`);
      await page.close();
    }
  }
  console.log(`slowest: ${Math.max(...times).toFixed(2)} s`);
} finally {
  await browser.close();
  await server.dispose();
}
