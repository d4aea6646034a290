// The solver's worker. One message brings the runtime's files, and one the fair player's weights.
// Each of the others is a job for solver.coach.runner.Runner. The search runs in slices, so that a new job can get in between.

const HEARTBEAT_MS = 500;
const slices = new MessageChannel(); // Much quicker to come round than setTimeout.
let solver;
let weights; // Until the solver has taken them.
let latest; // The job in hand.
let sliceIsQueued = false;
let lastSpoke = 0;

function speak(answer) {
  lastSpoke = performance.now();
  postMessage({ serial: latest?.serial, answer });
}

function queueSlice() {
  if (!sliceIsQueued) slices.port2.postMessage(null);
  sliceIsQueued = true;
}

slices.port1.onmessage = () => {
  sliceIsQueued = false;
  if (!latest.job) return;
  const answer = solver.work();
  if (answer || performance.now() - lastSpoke > HEARTBEAT_MS) speak(answer);
  if (!answer) queueSlice();
};

function takeJob() {
  if (!solver || !latest) return;
  if (weights) solver.supply(weights);
  weights = undefined;
  solver.take(latest.job);
  queueSlice();
}

// A worker started from file:// has no origin, and WebKit then lets it read no blob at all.
// data: addresses are only a fallback, since Firefox never starts from them.
const readsBlobs = () => fetch(URL.createObjectURL(new Blob([" "]))).then(() => true, () => false);
const blobAddress = (type, bytes) => URL.createObjectURL(new Blob([bytes], { type }));

function dataAddress(type, bytes) {
  let text = "";
  for (let start = 0; start < bytes.byteLength; start += 8192) {
    text += String.fromCharCode.apply(null, new Uint8Array(bytes.slice(start, start + 8192)));
  }
  return `data:${type};base64,${btoa(text)}`;
}

async function start({ files, snapshotKey, cacheName }) {
  const addressOf = (await readsBlobs()) ? blobAddress : dataAddress;
  const addresses = Object.fromEntries(files.map(([name, type, bytes]) => [name, addressOf(type, bytes)]));
  globalThis.klondike = { addresses, snapshotKey, cacheName };
  klondike.loading = beginLoading(klondike);
  const { loadPyodide } = await import(addresses["python.js"]);
  solver = (await loadPyodide()).pyimport("solver.coach.runner").Runner();
  speak();
  takeJob();
}

onmessage = ({ data }) => {
  if (data.files) return void start(data).catch(reportError);
  if (data.weights) return void (weights = data.weights);
  latest = data;
  takeJob();
};
