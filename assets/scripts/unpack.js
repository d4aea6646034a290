// Runtime files travel as xz, and get types of our own choosing, so that a host's compression
// and MIME types do not matter. xz has a checksum, so this also finds a damaged file.
let XzStream;

async function unpack(stream, name) {
  // Only now, since most visits unpack nothing.
  XzStream ??= function () {
    {{library}}
    return this["xz-decompress"].XzReadableStream;
  }.call({ "stream/web": globalThis });
  const type = { js: "text/javascript", wasm: "application/wasm" }[name.split(".").pop()];
  const parts = [];
  // Not through a Response, which would hide the CompileError of a browser that lacks something.
  await new XzStream(stream).pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
  return new Blob(parts, { type });
}

// Where the service worker offers a file unpacked. No host has anything at this address.
const unpackedUrl = (url) => url.replace(/\.bin$/, "");
