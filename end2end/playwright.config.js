import { defineConfig } from "@playwright/test";
import { quickChromiumOptions } from "./support/browsers.js";

export default defineConfig({
  testDir: "tests",
  // Every test has its own server and database.
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than CI has cores, since many tests wait on purpose.
  workers: process.env.CI ? 3 : undefined,
  // Generous, because a limit here only catches a hang. Speed is measured by the tools.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: quickChromiumOptions(),
    // The screen on which things are likeliest not to fit.
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    actionTimeout: 20_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
  },
});
