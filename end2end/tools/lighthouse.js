// Usage: node tools/lighthouse.js [ADDRESS...]
// Lighthouse's mobile audit of each address: the median of three runs, and any audit that failed.

import lighthouse from "lighthouse";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumPath } from "../support/browsers.js";
import { Server } from "../support/server.js";

const RUNS = 3;
const METRICS = {
  LCP: "largest-contentful-paint",
  TBT: "total-blocking-time",
  CLS: "cumulative-layout-shift",
};

/** @param {string} url */
async function audit(url) {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath() ?? chromium.executablePath(),
    // Chromium's sandbox refuses to run as root.
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  });
  try {
    const result = await lighthouse(url, { port: Number(new URL(browser.wsEndpoint()).port) });
    if (!result || result.lhr.runtimeError) throw new Error(result?.lhr.runtimeError?.message);
    return result.lhr;
  } finally {
    await browser.close();
  }
}

const addresses = process.argv.length > 2 ? process.argv.slice(2) : ["/"];
const server = await Server.launch();
try {
  for (const address of addresses) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await audit(server.url + address));
    runs.sort(
      (a, b) => Number(a.categories.performance.score) - Number(b.categories.performance.score),
    );
    const { categories, audits } = runs[Math.floor(RUNS / 2)];

    console.log(address);
    for (const { title, score, auditRefs } of Object.values(categories)) {
      const failed = auditRefs.filter(
        ({ id, weight }) => weight > 0 && (audits[id].score ?? 1) < 0.9,
      );
      console.log(`  ${title}: ${Math.round(Number(score) * 100)}`, ...failed.map(({ id }) => id));
    }
    for (const [name, id] of Object.entries(METRICS)) {
      console.log(`  ${name}: ${audits[id].displayValue}`);
    }
  }
} finally {
  await server.dispose();
}
