// Keeps one whole release in a cache and serves only from that, so releases never mix.
// A new release waits until the player accepts it or has closed the game.

const PREFIX = `klondike:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.id;

async function isWhole(url, response) {
  if (!response?.ok) return false;
  const content = await response.clone().arrayBuffer();
  if (url === "./") {
    // Some hosts add to a page, so it cannot be checked by its hash.
    const page = new TextDecoder().decode(content);
    return page.includes(RELEASE.id) && page.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") === RELEASE.hashes[url];
}

async function fetchWhole(url) {
  // The page leaves what it has fetched in the cache, and the browser may still have the rest.
  const sources = [() => caches.match(url), () => fetch(url, { cache: "force-cache" }), () => fetch(url, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    if (await isWhole(url, response)) return response.blob();
  }
  throw new Error(`${url} did not arrive whole`);
}

async function keep(cache, url) {
  const address = unpackedUrl(url);
  if (address === url) {
    // A fresh response: a redirected one could not answer a navigation, nor a mistyped one a page.
    const headers = url === "./" ? { "Content-Type": "text/html; charset=utf-8" } : {};
    return cache.put(url, new Response(await fetchWhole(url), { headers }));
  }
  const unchanged = await caches.match(address); // Its name is its hash.
  await cache.put(address, unchanged ?? new Response(await unpack(await fetchWhole(url), address)));
  await cache.delete(url);
}

async function install() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(["./", ...Object.keys(RELEASE.hashes)].map((url) => keep(cache, url)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) {
    await caches.delete(CACHE);
    throw failure.reason;
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "refill" ? install() : skipWaiting()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (!url.href.startsWith(registration.scope)) return;
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const kept = caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
