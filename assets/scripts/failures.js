// Says plainly that the game has stopped, and offers a way forward that needs no Python.

function fail(cause, error) {
  if (document.documentElement.dataset.state === "failed") return;
  if (error) console.error(error);
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  klondikeShowFailure(cause);
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function setGameAside() {
  const game = localStorage?.getItem("klondike:game");
  // These go first, to make room.
  for (const key of ["picture", "line", "deals", "reserve", "game"]) localStorage?.removeItem(`klondike:${key}`);
  try {
    if (game) localStorage.setItem(`klondike:unreadable:game:${Date.now()}`, game);
  } catch {
    download("klondike-game.json", game);
  }
}

function offerWaysForward() {
  document.getElementById("set-aside").onclick = () => {
    try {
      setGameAside();
    } catch {
      // Storage is blocked, so no game will be loaded from it.
    }
    location.reload();
  };
  // Errors from extensions are not ours, so only Python's and the runtime's count.
  const stopped = (error) => {
    if (error?.name === "PythonError" || error?.pyodide_fatal_error) fail("crash");
  };
  addEventListener("error", (event) => stopped(event.error));
  addEventListener("unhandledrejection", (event) => stopped(event.reason));
  // PyScript itself catches an exception at start-up.
  addEventListener("py:done", () => document.documentElement.dataset.state === "loading" && fail("crash"));
}
