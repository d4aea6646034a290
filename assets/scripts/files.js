// Gets the runtime's files: from the service worker, the host, or within the single-file page.

const STALLED_MS = 30_000;

async function getPackedFiles(release) {
  const entries = Object.entries(release.files);
  const total = entries.reduce((sum, [, file]) => sum + file.size, 0);
  const progress = document.getElementById("progress");
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  const stall = new AbortController();
  let received = (progress.value = 0);
  let timer = setTimeout(() => stall.abort(), STALLED_MS);

  async function get([name, { url, size }], cache) {
    const embedded = release.singleFile && document.querySelector(`[data-file="${name}"]`);
    const address = embedded ? `data:;base64,${embedded.textContent}` : url;
    if (embedded) embedded.remove();
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      received += part.value.length;
      progress.value = received / total;
      document.getElementById("percent").textContent = percent.format(progress.value);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
    }
    const packed = new Blob(chunks);
    if (packed.size !== size) throw new Error(`${url} has ${packed.size} bytes, not ${size}`);
    return [name, packed, await unpack(packed, name)];
  }

  try {
    // The browser may have cached a broken copy, which no reload of the page would replace.
    return await Promise.all(entries.map((entry) => get(entry, "default").catch(() => get(entry, "reload"))));
  } finally {
    clearTimeout(timer);
  }
}

// Real addresses are quickest, because the browser keeps the code that it compiles from them.
function keptAddresses(release) {
  if (!klondike.cacheName || !navigator.serviceWorker.controller) return undefined;
  return Object.entries(release.files).map(([name, { url }]) => [name, new URL(unpackedUrl(url), location).href]);
}

async function getKeptFiles(addresses) {
  const kept = await Promise.all(addresses.map(async ([name, address]) => [name, await caches.match(address).catch(() => undefined)]));
  return kept.every(([, response]) => response) ? kept : undefined;
}
