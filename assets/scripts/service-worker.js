// Keeps one whole release in a cache and serves only from that, so releases never mix.
// A new release waits until the player accepts it or has closed the game.

const PREFIX = `klondike:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.id;

const isLanguage = (url) => url.includes(".mo.");
const fromHost = (url) => [() => fetch(url, { cache: "force-cache" }), () => fetch(url, { cache: "reload" })];

async function firstWhole(sources, isWhole) {
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    if (response?.ok && (await isWhole(response.clone()))) return response.blob();
  }
  throw new Error("A file of the release did not arrive whole");
}

// Some hosts add to a page, so it cannot be checked by its hash. Some have nothing at "./".
async function keepPage(cache) {
  const page = await firstWhole(["./", "index.html"].flatMap(fromHost), async (response) => {
    const text = await response.text();
    return text.includes(RELEASE.id) && text.includes("</html>");
  });
  // A fresh response: a redirected one could not answer a navigation, nor a mistyped one a page.
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function keepRuntimeFile(cache, url) {
  const address = unpackedUrl(url);
  const hasItsHash = async (response) => {
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
    return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") === RELEASE.hashes[url];
  };
  // The page leaves what it has fetched in the cache, and the browser may still have the rest.
  const packed = () => firstWhole([() => caches.match(url), ...fromHost(url)], hasItsHash);
  const unchanged = await caches.match(address); // Its name is its hash.
  await cache.put(address, unchanged ?? new Response(await unpack((await packed()).stream(), address)));
  await cache.delete(url);
}

// The icons, the manifest and the notices are kept as they come. Hosts recompress them, and play needs none.
const keepExtra = (cache, url) => cache.add(new Request(url, { cache: "no-cache" })).catch(() => {});

// A first install does not wait for the languages. An update does, or it could lose the player's own.
async function install() {
  const cache = await caches.open(CACHE);
  const needed = Object.keys(RELEASE.hashes).filter((url) => registration.active || !isLanguage(url));
  const results = await Promise.allSettled([
    keepPage(cache),
    ...needed.map((url) => keepRuntimeFile(cache, url)),
    ...RELEASE.extras.map((url) => keepExtra(cache, url)),
  ]);
  const failure = results.find((result) => result.status === "rejected");
  if (failure) {
    await caches.delete(CACHE);
    throw failure.reason;
  }
}

// The page asks at each start, so one that fails is tried again. It is told when its own is there.
async function keepLanguages(own, page) {
  const cache = await caches.open(CACHE);
  const keep = async (url) => (await cache.match(unpackedUrl(url))) ?? keepRuntimeFile(cache, url);
  const urls = Object.keys(RELEASE.hashes).filter(isLanguage);
  await Promise.all(urls.filter((url) => url === own).map(keep));
  page.postMessage("ready");
  await Promise.allSettled(urls.map(keep));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data === "take over") event.waitUntil(skipWaiting());
  else if (data === "refill") event.waitUntil(install());
  else event.waitUntil(keepLanguages(data, ports[0]));
});
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (!url.href.startsWith(registration.scope)) return;
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const kept = caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
