// Starts Pyodide from the loader's files. PyScript uses this module as its interpreter, and the
// solver's worker uses it directly.
//
// Most of a start is Python's own imports. So the page keeps a snapshot of its memory after those,
// in the release's cache, and the worker and later visits begin from that. It is Pyodide's private
// API, so any failure falls back to an ordinary start.

export const version = "{{version}}";

let started;

export function loadPyodide() {
  started ??= start(globalThis.klondike);
  started.catch((error) => globalThis.klondike.fail?.("browser", error));
  return started;
}

async function start(klondike) {
  const { cacheName, snapshotKey, loading } = klondike;
  delete klondike.loading; // So that its many megabytes can be freed.
  const snapshot = await loading.snapshot;
  if (snapshot) {
    try {
      const restored = await boot(loading, { _loadSnapshot: snapshot });
      restored._api.config._loadSnapshot = undefined; // Or the copy is held for ever.
      return restored;
    } catch {
      await (await caches.open(cacheName)).delete(snapshotKey);
    }
  }
  const pyodide = await boot(loading, {});
  try {
    if (cacheName && globalThis.document) klondike.newSnapshot = takeSnapshot(pyodide);
  } catch (error) {
    console.warn("No snapshot, so later starts will be slower.", error);
  }
  return pyodide;
}

async function boot({ api, emscripten, game, wasm }, options) {
  const { addresses } = globalThis.klondike;
  const [{ loadPyodide }, module] = await Promise.all([api, wasm]);
  const pyodide = await Promise.race([supplyWasm(module), loadPyodide({
    ...options,
    // Pyodide insists on fetching its WebAssembly from here, so it is sent to a small file.
    indexURL: `${addresses["python.js"]}#`,
    stdLibURL: addresses["stdlib.zip"],
    createPyodideModule: async (settings) => (await emscripten).default(settings),
    lockFileContents: {{lock}},
    fsInit: async (fs) => fs.writeFile("/game.zip", new Uint8Array(await game)),
  })]);
  // First on the path, so that PyScript's own package is found there already compiled.
  pyodide.runPython("import sys; sys.path.insert(0, '/game.zip')");
  return pyodide;
}

// Gives Pyodide the module that is already compiled. The promise is for a failure, on which
// Pyodide itself would only log a warning and wait for ever.
function supplyWasm(module) {
  const original = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = original;
      const instantiated = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

function takeSnapshot(pyodide) {
  pyodide.runPython("import app.dom.platform.preload");
  // As an option of loadPyodide, this would put a slow proxy before all that Python touches.
  pyodide._api.config._makeSnapshot = true;
  return pyodide.makeMemorySnapshot();
}
