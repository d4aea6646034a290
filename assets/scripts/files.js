// Gets the runtime's files: from the service worker, the host, or within the single-file page.

const STALLED_MS = 30_000;

// Those that play cannot start without, or else those that can follow it.
const namesOf = (release, later) => Object.keys(release.files).filter((name) => release.files[name].later === later);

async function getPackedFiles(release, names, showProgress = () => {}) {
  const total = names.reduce((sum, name) => sum + release.files[name].size, 0);
  const stall = new AbortController();
  let received = 0;
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  showProgress(0);

  async function get(name, cache) {
    const { url, size, later } = release.files[name];
    const embedded = release.singleFile && document.querySelector(`[data-file="${name}"]`);
    const address = embedded ? `data:;base64,${embedded.textContent}` : url;
    if (embedded) embedded.remove();
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    const chunks = [];
    const counting = new TransformStream({
      transform(chunk, onward) {
        chunks.push(chunk);
        onward.enqueue(chunk);
        received += chunk.length;
        showProgress(received / total);
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALLED_MS);
      },
    }, undefined, { highWaterMark: Infinity }); // Files are unpacked in turn, but all arrive at once.
    const body = response.body.pipeThrough(counting);
    // A file that play can do without takes its turn once it is whole, so that a stall holds up no other.
    const file = await unpack(later ? (await new Response(body).blob()).stream() : body, name).catch((error) => {
      throw error instanceof WebAssembly.CompileError ? error : new Error(`${url} is cut short or damaged`, { cause: error });
    });
    const packed = new Blob(chunks);
    // Unpacking finds damage, but not another file served in place of this one.
    if (packed.size !== size) throw new Error(`${url} has ${packed.size} bytes, not ${size}`);
    return [name, packed, file];
  }

  try {
    // The browser may have cached a broken copy, which no reload of the page would replace.
    return await Promise.all(names.map((name) => get(name, "default").catch(() => get(name, "reload"))));
  } finally {
    clearTimeout(timer);
  }
}

function progressBar() {
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  return (share) => {
    document.getElementById("progress").value = share;
    document.getElementById("loading").classList.toggle("is-downloading", share < 1);
    document.getElementById("percent").textContent = percent.format(share);
  };
}

// Real addresses are quickest, because the browser keeps the code that it compiles from them.
function keptAddresses(release, names) {
  if (!klondike.cacheName || !navigator.serviceWorker.controller) return undefined;
  return names.map((name) => [name, new URL(unpackedUrl(release.files[name].url), location).href]);
}

async function getKeptFiles(addresses) {
  const kept = await Promise.all(addresses.map(async ([name, address]) => [name, await caches.match(address).catch(() => undefined)]));
  return kept.every(([, response]) => response) ? kept : undefined;
}

// Gives a function from a file's name to its bytes, which fetches each file once.
function laterFiles(release) {
  const got = {};
  async function get(name) {
    const addresses = keptAddresses(release, [name]);
    const kept = addresses && (await getKeptFiles(addresses));
    const [file] = kept ?? (await getPackedFiles(release, [name]));
    return file.at(-1).arrayBuffer();
  }
  return (name) => (got[name] ??= get(name).catch((error) => {
    delete got[name];
    throw error;
  }));
}
