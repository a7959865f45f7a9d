import { DAILY, act, call, startMatch } from "../support/api.js";
import { chromiumOptions } from "../support/browsers.js";
import { NETWORK_ERRORS, expect, open, test as base } from "../support/fixtures.js";
import { button, cell, status } from "../support/game.js";
import { startPushService } from "../support/push-service.js";

// The browser's own push service is never reached: it is given a subscription to the stand-in.
const test = base.extend({
  service: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  serverFlags: ({ service }, use) => use(["--push-service", service.origin]),
  page: async ({ page, service }, use) => {
    await page.addInitScript((subscription) => {
      PushManager.prototype.subscribe = async () => subscription;
    }, service.subscription);
    await use(page);
  },
});

test.use({ launchOptions: chromiumOptions(), serviceWorkers: "allow" });

const shown = (page) =>
  page.evaluate(async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications();
    return notices.map(({ title, body, data }) => [title, body, data]);
  });

test("a press subscribes, and the service worker shows one notice for the match", async ({
  page,
  context,
  request: friend,
  server,
  service,
}) => {
  await context.grantPermissions(["notifications"]);
  const game = await startMatch(page.request, friend, DAILY);
  await open(page, `/fil/game/${game}`);
  await cell(page, "E5").click();
  await expect(button(page, "Abisuhan ako")).toBeInViewport();
  expect((await call(page.request, "notices", { game })).subscribed).toBe(false);
  await button(page, "Abisuhan ako").click();
  await expect(status(page)).toContainText("Aabisuhan ka");
  await expect(button(page, "Abisuhan ako")).toBeHidden();

  await open(page, "/learn");
  await act(friend, game, "C3");
  await expect.poll(() => service.notices).toHaveLength(1);
  await call(friend, "say", { game, id: 1, said: { phrase: "nice_move" } });
  await expect.poll(() => service.notices).toHaveLength(2);

  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => (navigator.setAppBadge = async (count) => (self.badge = count)));
  const devtools = await context.newCDPSession(page);
  const updated = new Promise((found) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", found),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await updated).registrations;
  for (const [index, body] of ["Ikaw na ang titira.", "“Ang galing ng tira!”"].entries()) {
    const data = service.notices[index];
    await devtools.send("ServiceWorker.deliverPushMessage", {
      origin: server.url,
      registrationId,
      data,
    });
    await expect.poll(() => shown(page)).toEqual([["Ana", body, `/fil/game/${game}`]]);
  }
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(1);

  const opened = await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const opening = new Promise((open) => (self.clients.openWindow = async (path) => open(path)));
    const click = new self.NotificationEvent("notificationclick", { notification });
    self.dispatchEvent(Object.assign(click, { waitUntil() {} }));
    return opening;
  });
  expect(opened).toBe(`/fil/game/${game}`);
});

test("a page in the background is told, until the switch is turned off", async ({
  page,
  context,
  request: friend,
  service,
}) => {
  await context.grantPermissions(["notifications"]);
  const game = await startMatch(friend, page.request);
  await open(page, `/game/${game}`);
  await button(page, "Notify me").click();
  await expect(status(page)).toContainText("will tell you");
  const redialled = page.waitForEvent("websocket", (socket) => socket.url().includes("away=true"));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await (await redialled).waitForEvent("framereceived");
  await act(friend, game, "E5");
  await expect.poll(() => service.notices.join()).toContain("It is your turn.");

  await open(page, `/game/${game}`);
  await page.getByText("Name, notices and pause").click();
  const on = page.getByRole("checkbox", { name: "Notify me about this match" });
  await expect(on).toBeChecked();
  await on.click();
  await expect
    .poll(async () => (await call(page.request, "notices", { game })).subscribed)
    .toBe(false);
});

test("what stands in the way is said, and a fast game offers nothing", async ({
  page,
  request: friend,
  errors,
}) => {
  errors.allow(NETWORK_ERRORS);
  const fast = await startMatch(friend, page.request, { fischer: { main: 300, increment: 10 } });
  await open(page, `/game/${fast}`);
  await page.locator("summary", { hasText: "Your name" }).click();
  await expect(page.getByText(/Notify me|Ask for a pause/).filter({ visible: true })).toHaveCount(
    0,
  );

  await open(page, `/game/${await startMatch(friend, page.request)}`);
  await page.evaluate(() => (Notification.requestPermission = async () => "denied"));
  await button(page, "Notify me").click();
  await expect(status(page)).toContainText("Notices are not allowed");
  await page.evaluate(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await button(page, "Notify me").click();
  await expect(status(page)).toContainText("install Tengen first");
});
