// Begins to read and compile all that python.js will need, side by side. The page and the worker
// both use it.

function beginLoading({ addresses, cacheName, snapshotKey }) {
  // With this, Pyodide runs Python on extra stacks. The game has no use for them, and Chromium
  // has crashed by reading past the end of one.
  delete WebAssembly.Suspending;
  const snapshot = cacheName && caches.match(snapshotKey, { cacheName }).then((kept) => kept?.arrayBuffer());
  const loading = {
    snapshot: Promise.resolve(snapshot).catch(() => undefined),
    wasm: WebAssembly.compileStreaming(fetch(addresses["pyodide.asm.wasm"])),
    emscripten: import(addresses["pyodide.asm.js"]),
    api: import(addresses["pyodide.js"]),
    game: fetch(addresses["game.zip"]).then((response) => response.arrayBuffer()),
  };
  for (const part of Object.values(loading)) part.catch(() => {}); // Reported when it is awaited.
  return loading;
}
