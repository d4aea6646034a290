// Keeps one whole release in a cache, so that a reload works offline.

const PREFIX = `klondike:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.id;

addEventListener("install", (event) => {
  const urls = ["./", ...Object.values(RELEASE.files).map((file) => file.url)];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(urls)));
});

addEventListener("activate", (event) => {
  const dropOldReleases = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(dropOldReleases());
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const kept = caches.match(address, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
