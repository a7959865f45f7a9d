// The service worker's second job: showing what the server pushes. It follows `service-worker.js`.

/* global BUILD, worker */

/** @typedef {{ title: string, body: string, lang: string, path: string, tag: string }} Notice */

/** @param {Notice} notice */
function show({ title, body, lang, path, tag }) {
  // Without `renotify`, one that replaces another would make no sound.
  const options = { body, lang, tag, renotify: true, icon: BUILD.icon, data: path };
  return worker.registration.showNotification(title, options);
}

async function updateBadge() {
  const response = await fetch("/api/v1/matches", {
    method: "POST",
    signal: AbortSignal.timeout(10_000),
  });
  if (response.ok) await worker.navigator.setAppBadge((await response.json()).waiting);
}

/** @param {string} path */
async function openMatch(path) {
  const game = path.slice(path.indexOf("/game/"));
  const pages = await worker.clients.matchAll({ type: "window" });
  const open = pages.find(({ url }) => new URL(url).pathname.endsWith(game));
  await (open ? open.focus() : worker.clients.openWindow(path));
}

worker.addEventListener("push", (event) => {
  event.waitUntil(show(event.data?.json()));
  // Not every browser has badges, and the next page puts it right anyway.
  event.waitUntil(updateBadge().catch(() => {}));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.data));
});
