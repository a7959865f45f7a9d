// A learner who comes back to the course.

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, resume: string) => Promise<unknown>} */
export const resumeAt = (page, resume) =>
  page.addInitScript((resume) => {
    const data = { solved: [], resume };
    localStorage.setItem("tengen.course", JSON.stringify({ version: 1, data }));
  }, resume);
