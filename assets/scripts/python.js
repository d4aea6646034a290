// Starts Pyodide from the loader's files. PyScript uses this module as its interpreter, and the
// solver's worker uses it directly.

export const version = "{{version}}";

export async function loadPyodide(options) {
  const { files } = globalThis.klondike;
  const address = (name) => URL.createObjectURL(files[name]);
  const [api, emscripten, game] = await Promise.all([
    import(address("pyodide.js")),
    import(address("pyodide.asm.js")),
    files["game.zip"].arrayBuffer(),
  ]);
  return api.loadPyodide({
    ...options,
    indexURL: `${address("pyodide.asm.wasm")}#`, // Pyodide appends a file name, which "#" disarms.
    stdLibURL: address("stdlib.zip"),
    createPyodideModule: emscripten.default,
    lockFileContents: {{lock}},
    env: { PYTHONPATH: "/game.zip" },
    fsInit: (fs) => fs.writeFile("/game.zip", new Uint8Array(game)),
  });
}
