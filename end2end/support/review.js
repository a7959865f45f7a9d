// The review page's parts, and ways to give it a game.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} name such as `D4` or `D4, black`
 */
export const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });

/**
 * Opens a file through the picker.
 * @param {Page} page
 * @param {string | Buffer} contents
 */
export const pick = (page, contents) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.sgf", mimeType: "", buffer: Buffer.from(contents) });

/**
 * Presses Download SGF and returns the file's name and text.
 * @param {Page} page
 */
export async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download SGF").click(),
  ]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}
