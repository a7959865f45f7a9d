// Usage: node tools/library-time.js
// Times Review's list, its newest game and a search, with 20 games kept and with 2,000. Use a release build.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { logOf } from "../support/game.js";
import { games } from "../support/review.js";
import { Server } from "../support/server.js";

const VISITS = 21;
/** Thirty stones that capture nothing. */
const MOVES = [..."ABCDEFGHJKLMNOP"].map((column) => `${column}3 ${column}17`).join(" ");

/** As the first release kept a game. @param {number} id */
function finished(id) {
  const events = [...logOf(MOVES), { resign: { color: "black" } }];
  const saved = { id, setup: { size: 19, handicap: 0 }, opponent: "same_device", events };
  return JSON.stringify({ version: 1, data: { saved, finished_at: 1.7e12 + id * 1e7 } });
}

/** Runs in the page, and notes when the list and the game are both drawn. */
function stopwatch() {
  new MutationObserver((_, observer) => {
    if (
      document.querySelector(".review-games li") &&
      document.querySelector("[aria-label^='P17, white']")
    ) {
      performance.mark("drawn");
      observer.disconnect();
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

const server = await Server.launch();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const count of [20, 2_000]) {
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
    await page.addInitScript(stopwatch);
    await page.goto("/guide");
    const texts = Array.from({ length: count }, (_, id) => finished(id));
    await page.evaluate(
      (all) => all.forEach((text, id) => localStorage.setItem(`tengen.finished.${id}`, text)),
      texts,
    );
    const times = [];
    for (let visit = 0; visit <= VISITS; visit++) {
      await page.goto("/guide");
      await page.goto("/review");
      const mark = await page.waitForFunction(
        () => performance.getEntriesByName("drawn")[0]?.startTime,
      );
      times.push(Math.round(Number(await mark.jsonValue())));
    }
    const started = performance.now();
    await page.getByRole("searchbox").fill("nobody");
    await games(page).first().waitFor({ state: "detached" });
    const search = Math.round(performance.now() - started);
    const median = times.slice(1).sort((a, b) => a - b)[VISITS >> 1];
    console.log(
      `${count} games: ${times[0]} ms with the move from localStorage, then ${median} ms; a search ${search} ms`,
    );
    await page.close();
  }
} finally {
  await browser.close();
  await server.dispose();
}
