// Runs Python source in the Pyodide that the site ships, with the project importable.
// Usage: node pyodide.mjs SOURCE PACKAGES_FOLDER, from the project's root.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONPATH: "/project", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", ".");
pyodide.mountNodeFS("/packages", process.argv[3]);
pyodide.runPython("import importlib; importlib.invalidate_caches()");
pyodide.runPython(process.argv[2]);
