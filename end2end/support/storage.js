// Looks into the page's storage, and makes trouble for it.

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/**
 * Leaves no room for another character.
 * @param {Page} page
 */
export const fillStorage = (page) =>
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

/** @param {Page} page */
export const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
