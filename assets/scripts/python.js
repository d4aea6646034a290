// Starts Pyodide from the loader's files. PyScript uses this module as its interpreter, and the
// solver's worker uses it directly.

export const version = "{{version}}";

export function loadPyodide(options) {
  const started = Promise.race([start(options), wasmFailure()]);
  started.catch((error) => globalThis.klondike.fail?.("browser", error));
  return started;
}

async function start(options) {
  const { files } = globalThis.klondike;
  const address = (name) => URL.createObjectURL(files[name]);
  const [api, emscripten, game] = await Promise.all([
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
    files["game.zip"].arrayBuffer(),
  ]);
  const pyodide = await api.loadPyodide({
    ...options,
    indexURL: `${address("pyodide.asm.wasm")}#`, // Pyodide appends a file name, which "#" disarms.
    stdLibURL: address("stdlib.zip"),
    createPyodideModule: emscripten.default,
    lockFileContents: {{lock}},
    env: { PYTHONPATH: "/game.zip" },
    fsInit: (fs) => fs.writeFile("/game.zip", new Uint8Array(game)),
  });
  globalThis.klondike.heapBytes = () => pyodide._module.HEAPU8.length; // For the benchmark.
  return pyodide;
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
