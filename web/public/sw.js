// Keeps the app's shell, so that it opens without a network and says so. Of the API it keeps only
// icons: a balance or a game is never answered from here.
self.importScripts("/push.js");

const CACHE = "guildhall";
const KEPT = /^\/(assets\/|v1\/icons\/|crest\.svg$)/;

/** Stores the present build's page and the files it names, in place of an older build's. */
async function keepShell() {
  const response = await fetch("/");
  if (!response.ok) return;
  const page = await response.clone().text();
  if (page === (await (await caches.match("/"))?.text())) return;
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(page.match(/\/assets\/[^"]+|\/crest\.svg/g))]);
  await cache.put("/", response);
}

async function keptOrFetched(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone());
  return response;
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepShell().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (KEPT.test(pathname)) {
    event.respondWith(keptOrFetched(request));
  } else if (request.mode === "navigate" && !pathname.startsWith("/v1/")) {
    event.respondWith(fetch(request).catch(() => caches.match("/")));
    event.waitUntil(keepShell().catch(() => undefined));
  }
});
