// Starts the game through PyScript.
// `globalThis.klondike` is all that Python needs from here.

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

async function workerAddress(script) {
  // From file:// a worker can only be started from a data: address.
  if (location.protocol !== "file:") return URL.createObjectURL(script);
  return `data:text/javascript,${encodeURIComponent(await script.text())}`;
}

function offersServiceWorker() {
  try {
    return Boolean(navigator.serviceWorker && window.caches);
  } catch {
    return false; // Blocked along with storage.
  }
}

// The page hands over what it has fetched, so that the service worker need not fetch it again.
async function keepOffline(release, fetched) {
  if (!klondike.cacheName) return undefined;
  if (fetched.length) {
    const cache = await caches.open(klondike.cacheName);
    await Promise.all(fetched.map(([name, packed]) => cache.put(release.files[name].url, new Response(packed))));
    // If one is at work already, its cache was wiped, as another app on the same host may do.
    navigator.serviceWorker.controller?.postMessage("refill");
  }
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const isFirst = !registration.active;
  navigator.serviceWorker.ready.then(({ active }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => isFirst && sayReadyOffline();
    active.postMessage(release.files[`${document.documentElement.lang}.mo`]?.url, [port2]);
  });
  return registration;
}

function sayReadyOffline() {
  const words = document.getElementById("ready-offline");
  words.hidden = false;
  setTimeout(() => words.remove(), 5000);
}

// python.js takes the snapshot, which is stored only once play is possible.
async function keepSnapshot() {
  if (!klondike.newSnapshot) return;
  const memory = new Uint32Array(klondike.newSnapshot.buffer);
  delete klondike.newSnapshot;
  const used = memory.subarray(0, memory.findLastIndex(Boolean) + 1); // New memory is zero anyway.
  const cache = await caches.open(klondike.cacheName);
  await cache.delete(klondike.snapshotKey, { ignoreSearch: true }); // Those of other browser versions.
  await cache.put(klondike.snapshotKey, new Response(used));
}

function loadFrom(addresses) {
  klondike.addresses = Object.fromEntries(addresses);
  klondike.loading = beginLoading(klondike);
  for (const name of ["python.js", "pyscript.js"]) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: klondike.addresses[name] }));
  }
}

async function load(release) {
  const klondike = (globalThis.klondike = { fail, download, finishEarlyInput: recordEarlyInput(), installPrompt: null });
  klondike.isFramed = document.documentElement.toggleAttribute("data-framed", self !== top);
  klondike.scope = new URL(".", location).href;
  if (!release.singleFile && offersServiceWorker()) klondike.cacheName = `klondike:${klondike.scope}:${release.id}`;
  // A snapshot may not suit another version of the browser.
  klondike.snapshotKey = `${klondike.scope}snapshot?${encodeURIComponent(navigator.userAgent)}`;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    klondike.installPrompt = event;
  });
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  if (release.singleFile) {
    await parsed;
    // They are a comment at the end of the file.
    const notices = new Blob([document.lastChild.textContent], { type: "text/plain;charset=utf-8" });
    document.querySelector("#licences a").href = URL.createObjectURL(notices);
  }
  klondike.laterFile = laterFiles(release);
  klondike.laterModule = async (name) =>
    import(URL.createObjectURL(new Blob([await klondike.laterFile(name)], { type: "text/javascript" })));
  const catalogueFile = `${document.documentElement.lang}.mo`;
  // Without it the game starts in English, and says why.
  const catalogue = catalogueFile in release.files ? klondike.laterFile(catalogueFile).catch(() => {}) : undefined;
  const needed = namesOf(release, false);
  const expected = keptAddresses(release, needed);
  if (expected) loadFrom(expected); // They are nearly always there, so this does not wait to see.
  const kept = expected && (await getKeptFiles(expected));
  const fetched = kept ? [] : await getPackedFiles(release, needed, progressBar());
  if (!kept) loadFrom(fetched.map(([name, , file]) => [name, URL.createObjectURL(file)]));
  // Python starts at once; PyScript picks it up when it is ready itself.
  import(klondike.addresses["python.js"]).then((python) => python.loadPyodide()).catch(() => {});

  // The worker is given the files themselves, so it can start again with no connection, and even
  // after another tab has let a new release replace these.
  const blobs = async () => Object.fromEntries(kept
    ? await Promise.all(kept.map(async ([name, response]) => [name, await response.blob()]))
    : fetched.map(([name, , file]) => [name, file]));
  klondike.prepareWorker = async () => {
    const [files] = await Promise.all([blobs(), keepSnapshot().catch(() => {})]);
    const address = await workerAddress(files["worker.js"]);
    klondike.startWorker = () => {
      const worker = new Worker(address, { type: "module" });
      // As bytes: from file://, WebKit cannot read the page's blobs in a worker.
      Promise.all(Object.entries(files).map(async ([name, file]) => [name, file.type, await file.arrayBuffer()])).then((read) =>
        worker.postMessage({ files: read, snapshotKey: klondike.snapshotKey, cacheName: klondike.cacheName }, read.map(([, , bytes]) => bytes)));
      return worker;
    };
  };
  // Without a service worker only offline reloads are lost, since the page then holds every file.
  klondike.keepOffline = async () => {
    const registration = await keepOffline(release, fetched).catch(() => undefined);
    if (!registration && !release.singleFile) Promise.allSettled(namesOf(release, true).map(klondike.laterFile));
    return registration;
  };

  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const interpreter = klondike.addresses["python.js"];
  [klondike.catalogue] = await Promise.all([catalogue, parsed]);
  if (document.documentElement.dataset.state === "failed") return;
  document.querySelector("py-config").textContent = JSON.stringify({ plugins, interpreter });
  document.querySelector("mpy-config").textContent = JSON.stringify({ plugins });
  await import(klondike.addresses["pyscript.js"]).catch((error) => fail("browser", error));
}

if (window.klondikeSupported) {
  paintTable();
  offerWaysForward();
  load(RELEASE).catch((error) => fail(error instanceof WebAssembly.CompileError ? "browser" : "download", error));
}
