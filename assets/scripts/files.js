// Gets the runtime's files, once each: from the host, or from within the single-file page.
//
// They come gzipped and are kept as blobs with types of our own choosing. So a host's compression
// and MIME types do not matter, and the solver's worker can start again with no connection.

const STALLED_MS = 30_000;

async function getPackedFiles(release) {
  const entries = Object.entries(release.files);
  const total = entries.reduce((sum, [, file]) => sum + file.size, 0);
  const progress = document.getElementById("progress");
  const stall = new AbortController();
  let received = 0;
  let timer = setTimeout(() => stall.abort(), STALLED_MS);

  async function get([name, { url, size }]) {
    const embedded = release.singleFile && document.querySelector(`[data-file="${name}"]`);
    const address = embedded ? `data:;base64,${embedded.textContent}` : url;
    if (embedded) embedded.remove();
    const response = await fetch(address, { signal: stall.signal });
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      received += part.value.length;
      progress.value = received / total;
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
    }
    const packed = new Blob(chunks);
    if (packed.size !== size) throw new Error(`${url} has ${packed.size} bytes, not ${size}`);
    return [name, packed, await unpack(packed, name)];
  }

  try {
    return await Promise.all(entries.map(get));
  } finally {
    clearTimeout(timer);
  }
}

// gzip has a checksum, so this also finds a damaged file.
async function unpack(packed, name) {
  const type = { js: "text/javascript", wasm: "application/wasm" }[name.split(".").pop()];
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type });
}
