// Runs pack.py in Pyodide, because bytecode must come from the Python that will load it.
// Usage: node compile.mjs OUTPUT_FOLDER, from the project's root.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import helpers from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/project", ".");
pyodide.mountNodeFS("/output", process.argv[2]);
pyodide.FS.writeFile("/pyscript.json", JSON.stringify(helpers.pyscript));
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would quote Pyodide's one line of source, a megabyte long.
  process.exit(1);
}
