// Usage: node tools/screenshots.js [--full] [ADDRESS...]
// Pictures of each address on a phone, in landscape and on a desktop, in light and dark.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { screenshots } from "../support/screenshots.js";
import { Server } from "../support/server.js";

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" } },
  allowPositionals: true,
});

const server = await Server.launch();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
  for (const address of positionals.length > 0 ? positionals : ["/"]) {
    await page.goto(address, { waitUntil: "networkidle" });
    const name = address.match(/\w+/g)?.join("-") ?? "home";
    console.log((await screenshots(page, name, { fullPage: values.full })).join("\n"));
  }
} finally {
  await browser.close();
  await server.dispose();
}
