// Sets up a match by link, as two people would.

import { expect, open, ready } from "./fixtures.js";
import { button, choose } from "./game.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name?: string, radios?: string[], lists?: Record<string, string> }} Terms */

/** @param {Page} page */
export const nameField = (page) => page.getByRole("textbox", { name: /Your name/ });

/** @param {Page} host @param {Terms} terms */
export async function invite(host, { name = "", radios = [], lists = {} } = {}) {
  await open(host);
  await choose(host, ["Friend online", ...radios], lists);
  await nameField(host).fill(name);
  await button(host, "Create link").click();
  const link = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  await ready(host);
  return link;
}

/**
 * A started game, with the host as Black. Each reaches it by their own way to the server.
 * @param {Page} host @param {Page} guest @param {Terms} terms
 */
export async function seat(host, guest, terms = {}) {
  const link = await invite(host, terms);
  await open(guest, new URL(link).pathname);
  await button(guest, "Join").click();
  for (const page of [host, guest]) await expect(button(page, "Resign")).toBeEnabled();
  return link;
}
