import {
  NETWORK_ERRORS,
  expect,
  expectAccessible,
  open,
  ready,
  test,
} from "../support/fixtures.js";
import {
  WALLS,
  button,
  cell,
  choose,
  expectPoint,
  play,
  pressAndConfirm,
  status,
  stones,
} from "../support/game.js";

const nameField = (page) => page.getByRole("textbox", { name: /Your name/ });

async function invite(host, { name = "", lists = {} } = {}) {
  await open(host);
  await choose(host, ["Friend online"], lists);
  await nameField(host).fill(name);
  await button(host, "Create link").click();
  const link = await host.getByRole("textbox", { name: "Invite link" }).inputValue();
  await ready(host);
  return link;
}

/** A started game, with the host as Black. */
async function seat(host, guest, terms = {}) {
  const link = await invite(host, terms);
  await open(guest, link);
  await button(guest, "Join").click();
  for (const page of [host, guest]) await expect(button(page, "Resign")).toBeEnabled();
  return link;
}

test("two friends play to an agreed count, through a server restart", async ({
  page: black,
  newVisitor,
  server,
  errors,
}) => {
  test.slow();
  errors.allow(NETWORK_ERRORS);
  const [white, watcher] = [await newVisitor(), await newVisitor()];
  const link = await seat(black, white);
  await expect(black).toHaveTitle(/Your turn/);
  await expect(white).not.toHaveTitle(/Your turn/);
  await cell(white, "E5").click();
  await expect(status(white)).toContainText("not your turn");
  await play([black, white], WALLS);

  await server.stop();
  await expect(status(white)).toContainText("offline");
  await cell(black, "B3").click();
  await expectPoint(black, "B3", "black");
  await server.start();
  await expectPoint(white, "B3", "black");
  await open(watcher, link);
  await expect(status(watcher)).toContainText("You are watching");
  await play([white, black], "B1 C1 B2 C2 pass A3 pass pass");

  for (const page of [black, white, watcher]) await expectPoint(page, "B1", "white, dead");
  await cell(watcher, "B1").click();
  await expect(button(watcher, "Accept count")).toBeDisabled();
  await button(black, "Accept count").click();
  await expect(status(white)).toContainText("opponent has accepted");
  await cell(white, "B1").click();
  await expectPoint(black, "B2", "white$");
  await expect(button(black, "Accept count")).toBeEnabled();
  await open(black, link);
  await cell(black, "B2").click();
  await expectPoint(white, "B2", "white, dead");
  await expectAccessible(white);
  await Promise.all([black, white].map((page) => button(page, "Accept count").click()));
  for (const page of [black, white, watcher])
    await expect(status(page)).toContainText("Black wins by 1.5");
  await open(white, link);
  await expect(status(white)).toHaveText("Black wins by 1.5");
});

test("a resume leads to a second stop, and a rematch swaps the colours", async ({
  page: host,
  newVisitor,
}) => {
  const guest = await newVisitor();
  const link = await seat(host, guest);
  await play([host, guest], "pass pass");
  await button(guest, "Resume play").click();
  await expect(status(host)).toContainText("Play resumed");
  await expect(button(host, "Undo")).toBeDisabled();
  await button(host, "Pass").click();
  await button(guest, "Pass").click();
  await expect(status(host)).toContainText("White wins by 7.5");

  await button(host, "Rematch").click();
  await expect(status(guest)).toContainText("offers a rematch");
  await button(guest, "Rematch").click();
  for (const page of [host, guest]) {
    await page.waitForURL((url) => url.href !== link);
    await ready(page);
  }
  await play([guest, host], "E5 C3");
  await expectPoint(host, "E5", "black");

  await guest.evaluate(() => localStorage.clear());
  await open(guest, link);
  await open(guest);
  const games = guest.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect(games).toHaveText([/Your turn/, /Won/]);
  await expectAccessible(guest);
});

test("an undo needs consent, and clocks run once both have moved", async ({
  page: black,
  newVisitor,
}) => {
  const white = await newVisitor();
  await seat(black, white, { lists: { Clock: "2" } });
  await expect(black.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await play([black, white], "E5 C3 G7");
  await expect(black.getByRole("timer").first()).toHaveText(/^4:5/);
  await button(black, "Undo").click();
  await button(white, "Decline").click();
  await expect(status(black)).toContainText("the move stands");
  await play([white, black], "C7");
  await button(black, "Undo").click();
  await expect(status(white)).toContainText("and your reply with it");
  await cell(white, "A1").click();
  await expect(status(white)).toContainText("asks to take back");
  await button(white, "Allow").click();
  for (const page of [black, white]) await expect(stones(page)).toHaveCount(2);
  await pressAndConfirm(white, "Resign");
  await expect(status(black)).toHaveText("Black wins by resignation");
});

test("an invitation shows its terms, keeps a name as text, and can be cancelled", async ({
  page: host,
  newVisitor,
  request,
  errors,
}) => {
  const name = '<img src=x>"</title>&amp;';
  await host.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await invite(host, { name, lists: { Handicap: "3" } });
  await expect(host.getByText("Only this computer can open this link")).toBeVisible();
  await expect(host.getByRole("img", { name: /QR code/ })).toHaveJSProperty("complete", true);
  await button(host, "Copy").click();
  await expect(button(host, "Copied")).toBeVisible();
  expect(await host.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectAccessible(host);
  expect(await (await request.get(link)).text()).not.toContain("<img src=x>");

  const guest = await newVisitor();
  await open(guest, link);
  await expect(guest).toHaveTitle(`${name} invites you to a game of Go · Tengen`);
  await expect(guest.locator("meta[property='og:description']")).toHaveAttribute(
    "content",
    /^9×9 · Handicap 3 · No clock/,
  );
  await expect(guest.locator("bdi").first()).toHaveText(name);
  await expect(stones(guest)).toHaveCount(3);
  await expectAccessible(guest);

  await pressAndConfirm(host, "Cancel invitation");
  await expect(status(guest)).toContainText("cancelled");
  await expect(button(guest, "Join")).toBeHidden();

  errors.allow(/404/);
  expect((await guest.goto("/game/nothing-here")).status()).toBe(404);
  await expect(guest.getByRole("heading")).toHaveText("Game not found");
});

test("a private link moves a seat, and both devices agree", async ({
  page: black,
  newVisitor,
  server,
}) => {
  const [white, phone] = [await newVisitor(), await newVisitor()];
  const link = await seat(black, white);
  await black.getByText("Continue on another device").click();
  await button(black, "Show private link").click();
  const privateLink = await black.getByRole("textbox", { name: "Private link" }).inputValue();
  await open(phone, privateLink);
  await expect(status(phone)).toContainText("Your turn");
  await expect(phone).toHaveURL(link);
  await play([phone, white, black], "E5 C3 G7");

  const secret = privateLink.split("#seat=")[1];
  expect(await (await black.request.get(link)).text()).not.toContain(secret);
  expect(server.log).not.toContain(secret);
  await expect(black.getByRole("img", { name: "connected" })).toBeVisible();
  await white.close();
  await expect(black.getByText("away", { exact: true })).toBeVisible();
});

test("a move whose reply is lost applies once, and a refused one is rolled back", async ({
  page: black,
  newVisitor,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  errors.allow(/status of (409|503)/);
  const white = await newVisitor();
  await seat(black, white);
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await black.route("**/api/v1/act", loseReply, { times: 1 });
  const resent = black.waitForResponse("**/api/v1/act");
  await play([black, white], "pass E5");
  expect((await resent).status()).toBe(200);
  await expect(black.locator(".terms")).toContainText("Move 2");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await black.route("**/api/v1/act", (route) => held.then(() => route.continue()), { times: 1 });
  await cell(black, "C3").click();
  await expectPoint(black, "C3", "black");
  await pressAndConfirm(white, "Resign");
  await expect(status(black)).toContainText("Black wins by resignation");
  release();
  await expect(status(black)).toContainText(/moved on|is over/);
  await expectPoint(black, "C3", "empty");
});

test("a connection that goes silent is noticed, and catches up by itself", async ({
  page: black,
  newVisitor,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const white = await newVisitor();
  let silent = false;
  await white.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => silent || socket.send(message));
  });
  await white.route("**/api/v1/read", (route) => route.abort());
  await seat(black, white);
  silent = true;
  await cell(black, "E5").click();
  await expect(status(white)).toContainText("offline", { timeout: 20_000 });
  silent = false;
  await white.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expectPoint(white, "E5", "black");
  await expect(status(white)).not.toContainText("offline");
});
