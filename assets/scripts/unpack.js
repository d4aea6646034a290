// Runtime files travel gzipped, and get types of our own choosing, so that a host's compression
// and MIME types do not matter. gzip has a checksum, so this also finds a damaged file.
async function unpack(packed, name) {
  const type = { js: "text/javascript", wasm: "application/wasm" }[name.split(".").pop()];
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type });
}

// Where the service worker offers a file unpacked. No host has anything at this address.
const unpackedUrl = (url) => url.replace(/\.bin$/, "");
