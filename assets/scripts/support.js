// Notices a browser that is too old, and a page that has not arrived whole. It comes early, and in
// old syntax on purpose: this must run where the loader is missing or cannot even be parsed.
function klondikeShowFailure(cause) {
  if (document.documentElement.getAttribute("data-state") === "failed") return;
  document.documentElement.setAttribute("data-state", "failed");
  var panel = document.getElementById("failed-" + cause);
  var reload = panel.querySelector("[data-reload]");
  panel.hidden = false;
  if (!reload) return;
  reload.onclick = function () { location.reload(); };
  reload.focus();
}

window.klondikeSupported = !!(
  window.WebAssembly && window.TransformStream && window.HTMLDialogElement &&
  window.CSS && CSS.supports("selector(:is(a))") && CSS.supports("container-type", "size")
);
if (!window.klondikeSupported) klondikeShowFailure("browser");

// When the connection drops, Chromium gives no event at all. So a page that stops growing counts too.
(function watchThePageArrive() {
  var STALLED_MS = 10000, size = 0, grewAt = Date.now(), stalled = false;
  var timer = setInterval(function () {
    var now = document.body.textContent.length;
    if (now !== size) { size = now; grewAt = Date.now(); }
    if (Date.now() - grewAt < STALLED_MS) return;
    stalled = stalled || document.documentElement.getAttribute("data-state") === "loading";
    klondikeShowFailure("download");
  }, 1000);
  document.addEventListener("readystatechange", function () {
    clearInterval(timer);
    if (!document.getElementById("end-of-page")) klondikeShowFailure("download");
    else if (stalled) { // It came after all.
      document.getElementById("failed-download").hidden = true;
      document.documentElement.setAttribute("data-state", "loading");
    }
  }, { once: true });
})();
