import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, open, ready, test } from "../support/fixtures.js";
import {
  button,
  cell,
  expectPoint,
  haveSaved,
  logOf,
  play,
  pressAndConfirm,
  startGame,
  stones,
} from "../support/game.js";

/** Frozen: every later release must open it whole. */
const VERSION_1 = join(import.meta.dirname, "../fixtures/browser-v1.json");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const recordsOf = async (path) =>
  Object.fromEntries(JSON.parse(await readFile(path, "utf8")).data.tengen_records);

/** Leaves no room for another character. */
const fillStorage = (page) =>
  page.evaluate(() => {
    let junk = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("junk", junk + "x".repeat(size));
        junk += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });

async function importFile(page, file) {
  await button(page, "Setup").click();
  await page.locator("dialog input[type=file]").setInputFiles(file);
}

test("version 1 is imported, opens whole, and is exported unchanged", async ({ page }) => {
  await open(page);
  await importFile(page, VERSION_1);
  await Promise.all([page.waitForEvent("load"), button(page, "Confirm").click()]);
  await ready(page);
  await expect(stones(page)).toHaveCount(7);
  await expectPoint(page, "G7", "white, last move");
  await expect(page.getByRole("status")).toContainText("Play resumed");
  await page.getByText("Score", { exact: true }).click();
  await expect(page.getByRole("row", { name: "Easy, 9×9 3 1" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Friend online, 19×19 0 2" })).toBeVisible();

  await button(page, "Setup").click();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Random" })).toBeChecked();
  await expect(page.getByRole("combobox", { name: "Handicap" })).toHaveValue("4");
  await expect(page.getByRole("textbox", { name: /name/ })).toHaveValue("Puti");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  expect(await recordsOf(await download.path())).toEqual(await recordsOf(VERSION_1));

  await open(page, "/review#saved=4100");
  await expect(page.getByText("Black wins by 73.5").first()).toBeVisible();
});

test("a bad import names its fault and changes nothing", async ({ page }) => {
  await haveSaved(page, { events: logOf("E5") });
  await open(page);
  const before = await stored(page);
  const good = await readFile(VERSION_1, "utf8");
  for (const [text, cause] of [
    ["(;GM[1])", "not a Tengen export"],
    [good.replace("D10", "D4"), "damaged"],
    [good.replace('"version":1', '"version":2'), "newer Tengen"],
    [good.replace("tengen.score", "other.score"), "damaged"],
  ]) {
    await importFile(page, {
      name: "data.json",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Close").click();
  }
  expect(await stored(page)).toEqual(before);
});

test("unreadable data is set aside, and a newer version's is left alone", async ({ page }) => {
  await haveSaved(page, { events: logOf("E5 E5") });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("set aside");
  await play([page], "C3");
  const aside = Object.entries(await stored(page)).filter(([key]) => key.includes("unreadable"));
  expect(aside.map(([, text]) => JSON.parse(text).data.events)).toEqual([logOf("E5 E5")]);

  await expect(stones(page)).toHaveCount(2);
  const newer = '{"version":2,"data":"from the future"}';
  await page.evaluate((text) => localStorage.setItem("tengen.game", text), newer);
  await open(page);
  await play([page], "G7");
  await expect(page.getByRole("alert")).toContainText("newer Tengen");
  expect((await stored(page))["tengen.game"]).toBe(newer);
});

test("blocked storage gives a notice and a playable game", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open(page);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await cell(page, "E5").click();
  await expect(stones(page)).toHaveCount(2);
});

test("full storage costs old games before the one in progress, and never the play", async ({
  page,
}) => {
  await open(page);
  await startGame(page, ["Same device"]);
  await pressAndConfirm(page, "Resign");
  await button(page, "New game").click();
  await fillStorage(page);
  await play([page], "E5");
  await expect(page.getByRole("alert")).toContainText("oldest finished games were removed");
  await open(page);
  await expectPoint(page, "E5", "black");

  await fillStorage(page);
  await play([page], "C3 G7");
  await expect(page.getByRole("alert")).toContainText("storage is full");
});

test("two tabs share one game, and count its result once", async ({ page, context }) => {
  await haveSaved(page, {});
  await open(page);
  const other = await context.newPage();
  await open(other);
  await play([page, other], "E5 C3 G7");
  await pressAndConfirm(other, "Resign");
  await expect(page.getByRole("status")).toHaveText("Black wins by resignation");
  await page.getByText("Score", { exact: true }).click();
  await expect(page.getByRole("row", { name: /9×9 1 0$/ })).toBeVisible();
});
