// Fetches each file of the runtime once, then lets PyScript run the game.
//
// Files are kept as blobs with types of our own choosing. So the host's MIME types do not matter,
// and the solver's worker can be started, or started again, with no connection.

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

async function download(release) {
  const total = Object.values(release.files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const fetchOne = async ([name, { url, type }]) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      received += part.value.length;
      document.getElementById("progress").value = received / total;
    }
    return [name, new Blob(chunks, { type })];
  };
  return Object.fromEntries(await Promise.all(Object.entries(release.files).map(fetchOne)));
}

function startWorker(files) {
  const worker = new Worker(URL.createObjectURL(files["worker.js"]), { type: "module" });
  worker.postMessage(files);
  return worker;
}

async function startPython(files) {
  globalThis.klondike = { files, startWorker: () => startWorker(files) };
  const plugins = UNUSED_PLUGINS.map((name) => `!${name}`);
  const interpreter = URL.createObjectURL(files["python.js"]);
  document.querySelector("py-config").textContent = JSON.stringify({ plugins, interpreter });
  document.querySelector("mpy-config").textContent = JSON.stringify({ plugins });
  await import(URL.createObjectURL(files["pyscript.js"]));
}

function fail(error) {
  console.error(error);
  document.documentElement.dataset.state = "failed";
  document.getElementById("failure").hidden = false;
}

async function load(release) {
  document.getElementById("retry").onclick = () => location.reload();
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const files = await download(release);
  await parsed;
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  await startPython(files);
}

paintTable();
load(RELEASE).catch(fail);
