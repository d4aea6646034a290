// Starts the game through PyScript, and says so plainly if that fails.
// `globalThis.klondike` is all that Python needs from here.

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

function fail(cause, error) {
  if (document.documentElement.dataset.state === "failed") return;
  if (error) console.error(error);
  document.documentElement.dataset.state = "failed";
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  const panel = document.getElementById(`failed-${cause}`);
  panel.hidden = false;
  panel.querySelector("button")?.focus();
}

function offerWaysForward() {
  for (const button of document.querySelectorAll("[data-recover]")) {
    button.onclick = () => {
      const game = button.dataset.recover === "aside" && localStorage.getItem("klondike:game");
      if (game) {
        localStorage.setItem(`klondike:unreadable:game:${Date.now()}`, game);
        for (const key of ["game", "picture", "line"]) localStorage.removeItem(`klondike:${key}`);
      }
      location.reload();
    };
  }
  // Errors from extensions are not ours, so only Python's and the runtime's count.
  const stopped = (error) => {
    if (error?.name === "PythonError" || error?.pyodide_fatal_error) fail("crash");
  };
  addEventListener("error", (event) => stopped(event.error));
  addEventListener("unhandledrejection", (event) => stopped(event.reason));
  // PyScript itself catches an exception at start-up.
  addEventListener("py:done", () => document.documentElement.dataset.state === "loading" && fail("crash"));
}

async function workerAddress(script) {
  // From file:// a worker can only be started from a data: address.
  if (location.protocol !== "file:") return URL.createObjectURL(script);
  return `data:text/javascript,${encodeURIComponent(await script.text())}`;
}

// The page hands over what it has fetched, so that the service worker need not fetch it again.
async function keepOffline(release, fetched) {
  if (release.singleFile || !navigator.serviceWorker) return undefined;
  if (!navigator.serviceWorker.controller) {
    const cache = await caches.open(`klondike:${new URL(".", location)}:${release.id}`);
    await Promise.all(fetched.map(([name, packed]) => cache.put(release.files[name].url, new Response(packed))));
  }
  return navigator.serviceWorker.register("service-worker.js");
}

async function load(release) {
  const klondike = (globalThis.klondike = { fail, finishEarlyInput: recordEarlyInput(), installPrompt: null });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    klondike.installPrompt = event;
  });
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  if (release.singleFile) await parsed;
  const fetched = await getPackedFiles(release);
  await parsed;

  const files = (klondike.files = Object.fromEntries(fetched.map(([name, , file]) => [name, file])));
  const worker = await workerAddress(files["worker.js"]);
  klondike.startWorker = () => {
    const started = new Worker(worker, { type: "module" });
    started.postMessage(files);
    return started;
  };
  // Without a service worker only offline reloads are lost.
  klondike.keepOffline = () => keepOffline(release, fetched).catch(() => undefined);

  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const interpreter = URL.createObjectURL(files["python.js"]);
  document.querySelector("py-config").textContent = JSON.stringify({ plugins, interpreter });
  document.querySelector("mpy-config").textContent = JSON.stringify({ plugins });
  await import(URL.createObjectURL(files["pyscript.js"])).catch((error) => fail("browser", error));
}

if (window.klondikeSupported) {
  paintTable();
  offerWaysForward();
  load(RELEASE).catch((error) => fail("download", error));
}
