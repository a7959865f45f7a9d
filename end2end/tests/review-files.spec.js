import { expect, expectAccessible, open, test } from "../support/fixtures.js";
import { button, expectPoint } from "../support/game.js";
import { pick } from "../support/review.js";

/** A record whose black player's name is these bytes. */
const named = (/** @type {string} */ hex) =>
  Buffer.concat([Buffer.from("(;SZ[9]PB["), Buffer.from(hex, "hex"), Buffer.from("];B[ee])")]);

test.beforeEach(({ page }) => open(page, "/review"));

test("the browser decodes each legacy encoding, and the guess can be changed", async ({ page }) => {
  const encoding = page.getByRole("combobox", { name: "Text encoding" });
  for (const [label, hex, name] of [
    ["GBK", "cdf5d0a1c3f7", "王小明"],
    ["Big5", "b3afa7d3b5d8", "陳志華"],
    ["Shift-JIS", "93639286835c", "田中ソ"],
    ["EUC-JP", "a4e4a4dea4c020a4bfa4eda4a6", "やまだ たろう"],
    ["Latin1", "52656ee9", "René"],
    ["Windows-1251", "c8e2e0ed20cfe5f2f0eee2", "Иван Петров"],
    ["EUC-KR", "b1e8b9cebcf6", "김민수"],
  ]) {
    await pick(page, named(`${hex}`));
    // Japanese kana have the same codes in GBK, so either guess reads them right.
    if (label === "EUC-JP") await encoding.selectOption(label);
    await expect(page.getByText(`${name}`, { exact: true })).toBeVisible();
    await expect(encoding).toHaveValue(`${label}`);
  }
  await expect(page.getByText("EUC-KR is a guess")).toBeVisible();
  await encoding.selectOption("GBK");
  await expect(page.getByText("辫刮荐")).toBeVisible();
});

test("a game arrives by drop, by paste, or through the paste dialog", async ({ page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["(;SZ[5];B[cc])"], "dropped.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectPoint(page, "C3", "black");

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "(;SZ[2];W[aa])");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expectPoint(page, "A2", "white");

  await button(page, "Paste SGF").click();
  await page.getByRole("textbox").fill("hello");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toHaveText("That is not an SGF game record.");
  await expectAccessible(page);
  await page.getByRole("textbox").fill("(;SZ[13];B[mm])");
  await button(page, "Open").click();
  await expectPoint(page, "N1", "black");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a collection offers its games, and each has its own repairs", async ({ page }) => {
  await pick(page, "(;GM[2])(;SZ[9]KM[375]PB[One];B[ee])(;SZ[9]KM[7]PB[Two];B[aa];W[aa])");
  const about = page.getByRole("region", { name: "About this file" });
  await expect(about.getByRole("listitem")).toHaveText(
    "The komi is written as 375, which means 7.5.",
  );
  await about.getByRole("combobox", { name: "Game" }).selectOption("3. Two – White");
  await expectPoint(page, "A9", "black");
  await expect(about.getByRole("listitem")).toHaveText(/^Move 2 lands on the stone at A9/);
  await expectAccessible(page);
});

test("a file that cannot open names the cause, and the open game stays", async ({ page }) => {
  await pick(page, "(;SZ[9];B[ee])");
  for (const [contents, cause] of /** @type {const} */ ([
    ["%PDF-1.7", "not an SGF"],
    ["(;GM[3])", "another game"],
    ["(;SZ[21])", "board size is 21"],
    [Buffer.alloc(20_000_001), "limit is 20 MB"],
    ["(;B[]".repeat(5001), "too deep"],
  ])) {
    await expectPoint(page, "E5", "black");
    await pick(page, contents);
    await expect(page.getByRole("status")).toContainText(cause);
  }
  await expectPoint(page, "E5", "black");
});

test("names, labels and comments stay text", async ({ page }) => {
  const markup = "<img src=x><b>hi</b>";
  await pick(page, `(;SZ[9]PB[${markup}]RE[${markup}];B[ee]LB[aa:<i>]C[${markup}])`);
  await expect(page.getByRole("region", { name: "Comment" })).toHaveText(markup);
  await expect(page.locator("bdi").first()).toHaveText(markup);
  await expect(page.locator("main img, main i")).toHaveCount(0);
});
