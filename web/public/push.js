// The service worker's part in Web Push. The server sends each message worded and ready to show.
self.addEventListener("push", (event) => {
  if (!event.data) return;
  const { title, body, lang, tag, url } = event.data.json();
  // One tag for a topic makes a repeat, or the end of a sale, replace what is already shown.
  const options = { body, lang, tag, dir: "auto", icon: "/crest-192.png", data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** A window that shows something else is left alone, since a game may be under way in it. */
async function openPage(url) {
  const { href } = new URL(url, self.location.origin);
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find((each) => each.url === href);
  await (open ? open.focus() : self.clients.openWindow(href));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});
