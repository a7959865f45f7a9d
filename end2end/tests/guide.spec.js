// The guide under the first page's board. Its diagrams' claims are checked in Rust.

import { expect, test } from "../support/fixtures.js";

test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });

for (const [address, contents, question, answer] of [
  ["/", "Contents", "What are kyu and dan?", "They are ranks."],
  ["/fil", "Nilalaman", "Ano ang kyu at dan?", "Mga rank ang mga ito."],
]) {
  test(`the guide at ${address} reads without JavaScript`, async ({ page }) => {
    await page.goto(address);
    const guide = page.getByRole("article");

    const entries = await guide.getByRole("navigation", { name: contents }).getByRole("link").all();
    expect(entries).toHaveLength(6);
    for (const entry of entries) {
      await entry.click();
      const name = await entry.innerText();
      await expect(guide.getByRole("heading", { level: 3, name, exact: true })).toBeInViewport();
    }

    await expect(guide.getByRole("img", { name: /\d×\d.*[A-J]\d/ })).toHaveCount(18);
    await expect(guide).not.toContainText("*");

    await expect(guide.getByText(answer)).toBeHidden();
    await guide.getByText(question).click();
    await expect(guide.getByText(answer)).toBeVisible();
  });
}
