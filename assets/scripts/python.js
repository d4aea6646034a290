// Starts Pyodide from the loader's files. PyScript uses this module as its interpreter, and the
// solver's worker uses it directly.
//
// Most of a start is Python's own imports. So the first worker keeps a snapshot of its memory
// after those, in the release's cache, and later starts begin from that. It is Pyodide's private
// API, so any failure falls back to an ordinary start.

export const version = "{{version}}";

// A snapshot may not suit another browser version.
const SNAPSHOT = `snapshot?${encodeURIComponent(navigator.userAgent)}`;
let started;

export function loadPyodide() {
  started ??= Promise.race([start(), wasmFailure()]);
  started.catch((error) => globalThis.klondike.fail?.("browser", error));
  return started;
}

async function start() {
  const { cacheName, scope, makesSnapshot } = globalThis.klondike;
  const key = new URL(SNAPSHOT, scope).href;
  const files = beginLoading();
  const kept = cacheName && (await caches.match(key, { cacheName }).catch(() => undefined));
  if (kept) {
    try {
      return await boot(files, { _loadSnapshot: kept.arrayBuffer() });
    } catch {
      await (await caches.open(cacheName)).delete(key);
    }
  }
  const wanted = Boolean(cacheName && makesSnapshot);
  const pyodide = await boot(files, { _makeSnapshot: wanted });
  if (wanted) keepSnapshot(pyodide, cacheName, key).catch(() => {});
  return pyodide;
}

function beginLoading() {
  const { addresses } = globalThis.klondike;
  return {
    api: import(addresses["pyodide.js"]),
    emscripten: import(addresses["pyodide.asm.js"]),
    game: fetch(addresses["game.zip"]).then((response) => response.arrayBuffer()),
  };
}

async function boot({ api, emscripten, game }, options) {
  const { addresses } = globalThis.klondike;
  const pyodide = await (await api).loadPyodide({
    ...options,
    indexURL: `${addresses["pyodide.asm.wasm"]}#`, // Pyodide appends a file name, which "#" disarms.
    stdLibURL: addresses["stdlib.zip"],
    createPyodideModule: async (settings) => (await emscripten).default(settings),
    lockFileContents: {{lock}},
    fsInit: async (fs) => fs.writeFile("/game.zip", new Uint8Array(await game)),
  });
  // First on the path, so that PyScript's own package is found there already compiled.
  pyodide.runPython("import sys; sys.path.insert(0, '/game.zip')");
  globalThis.klondike.heapBytes = () => pyodide._module.HEAPU8.length; // For the benchmark.
  return pyodide;
}

async function keepSnapshot(pyodide, cacheName, key) {
  pyodide.runPython("import app.preload");
  const snapshot = pyodide.makeMemorySnapshot();
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).put(key, new Response(snapshot));
}

// When a browser cannot run its WebAssembly, Pyodide only logs a warning and waits for ever.
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
  });
}
