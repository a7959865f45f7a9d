// Makes sure that the tests have a Chromium: the system's, else Debian's, else Playwright's own.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../support/browsers.js";

/** @param {string} command */
const run = (command) => execSync(command, { stdio: "inherit", cwd: import.meta.dirname });

const RELEASE = "/etc/os-release";
const debian = existsSync(RELEASE) && /^ID=debian$/m.test(readFileSync(RELEASE, "utf8"));

if (!chromiumPath() && !existsSync(chromium.executablePath())) {
  if (debian && process.getuid?.() === 0) run("apt-get update && apt-get install -y chromium");
  else run("npx playwright install --no-shell chromium");
}
