// Old syntax on purpose: this must run in browsers that cannot even parse the loader.
window.klondikeSupported = !!(
  window.WebAssembly && window.DecompressionStream && window.HTMLDialogElement &&
  window.CSS && CSS.supports("selector(:is(a))") && CSS.supports("container-type", "size")
);
if (!window.klondikeSupported) {
  document.documentElement.setAttribute("data-state", "failed");
  document.getElementById("failed-browser").removeAttribute("hidden");
}
