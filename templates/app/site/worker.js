// Runs the engine under Pyodide, on the files in the browser's storage. A reply goes to the page
// only once whatever it changed has been stored.

import { loadIfNewer, Overtaken, save } from "./store.js";
import { filesOf } from "./tar.js";

/** @typedef {{address: string, body?: string, isPersistent: boolean}} Asked */

const HOME = "/hullbox";
const FULL =
  "This browser’s storage is full, so that was not saved. Download a backup from the home screen, " +
  "and then delete old battles or pictures.";
const FAILED =
  "This browser would not store that, so it was not saved. Download a backup from the home screen.";
const NO_STORAGE =
  "This browser will not let Hullbox store anything. Your work will be lost when this page closes, " +
  "unless you download a backup from the home screen.";

/** Fetches the three large files, and tells the page how far it has got. */
async function packs() {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch("sizes.json")).json();
  const whole = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  return (/** @type {string} */ name) =>
    fetch(name).then(({ ok, body }) => {
      if (!ok || !body) throw new Error(`${name} is missing`);
      const counter = new TransformStream({
        transform(chunk, stream) {
          loaded += chunk.length;
          postMessage({ progress: (0.6 * loaded) / whole, text: "Fetching Hullbox…" });
          stream.enqueue(chunk);
        },
      });
      return body.pipeThrough(counter);
    });
}

/** @param {ReadableStream} packed */
function unzipped(packed) {
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")));
}

/** Pyodide fetches its own files by name, so it is handed them in answer. */
async function startPython() {
  const pack = await packs();
  const [wasm, library] = [
    pack("pyodide.pack").then(unzipped),
    pack("library.pack").then(unzipped),
  ];
  const engine = pack("engine.pack").then((body) => new Response(body).arrayBuffer());
  const modules = Promise.all(["./pyodide.js", "./pyodide.asm.js"].map((name) => import(name)));
  const usual = fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (address, options) => {
    if (String(address).endsWith(".wasm")) return new Response((await wasm).body, { headers });
    return String(address).endsWith("python_stdlib.zip") ? library : usual(address, options);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await modules;
  const lockFileContents = await (await usual("pyodide-lock.json")).text();
  const indexURL = new URL(".", location.href).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, lockFileContents });
  postMessage({ progress: 0.75, text: "Starting the engine…" });
  const unpack = pyodide.runPython(`
from compression.zstd import decompress
lambda data: decompress(data.to_bytes())`);
  for (const [path, data] of filesOf(taken(unpack(await engine)))) {
    pyodide.FS.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${HOME}/${path}`, data, { canOwn: true });
  }
  const start = pyodide.runPython(`
import gc, os, sys
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # looking for them slows the start
gc.disable()  # nothing that is imported is garbage
sys.path.insert(0, "${HOME}")
from designer.app.site.in_browser import start
gc.freeze()
gc.set_threshold(100_000)
gc.enable()
def fetched(data): return data if isinstance(data, str) else data.to_bytes()
lambda files, download: start(
    {name: data.to_bytes() for name, data in files.object_entries()},
    lambda address, seconds: fetched(download(address, seconds)),
)`);
  postMessage({ progress: 0.9, text: "Opening your ships…" });
  return (/** @type {object} */ files) => start(files, download);
}

/**
 * The engine cannot wait for a promise, so this request holds the worker until it is answered.
 * @param {string} address
 * @param {number} seconds
 * @returns {Uint8Array | string} the file, or why it did not come
 */
function download(address, seconds) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    Object.assign(request, { responseType: "arraybuffer", timeout: 1000 * seconds });
    request.send();
  } catch {
    return "that site did not answer in time, or does not let a browser take its files";
  }
  if (request.status !== 200) return `the server answered ${request.status}`;
  return new Uint8Array(request.response);
}

const python = startPython();
/** @type {any} the engine, on the files as they were at `revision` */
let app;
/** @type {number | undefined} */
let revision;
let hasStorage = true;

async function catchUp() {
  const start = await python;
  try {
    const newer = hasStorage && (await loadIfNewer(revision));
    if (!newer) return;
    app?.destroy();
    [app, revision] = [start(Object.fromEntries(newer.files)), newer.revision];
  } catch (error) {
    if (app || !(error instanceof DOMException)) throw error;
    [app, hasStorage] = [start({}), false];
    postMessage({ trouble: NO_STORAGE });
  }
}

/**
 * A value of Python's as JavaScript's own.
 * @param {any} proxy
 */
function taken(proxy) {
  const value = proxy.toJs({ dict_converter: (/** @type {any} */ pairs) => new Map(pairs) });
  proxy.destroy();
  return value;
}

/**
 * The engine answers with a picture's bytes if it needs that decoded first, which the page does.
 * @param {Asked} asked
 */
async function replyTo(asked) {
  for (;;) {
    const reply = taken(app.respond(asked.address, asked.body));
    if (!(reply instanceof Uint8Array)) return reply;
    const { port1, port2 } = new MessageChannel();
    postMessage({ picture: reply }, [port2]);
    /** @type {MessageEvent<ImageData | null>} */
    const { data: pixels } = await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    port1.close();
    app.take_pixels(pixels?.width ?? 0, pixels?.height ?? 0, pixels?.data ?? new Uint8Array());
  }
}

/**
 * @param {Asked} asked
 * @returns {Promise<unknown[]>} the reply's body, media type, name and status
 */
async function answer(asked) {
  await catchUp();
  app.state.is_persistent = asked.isPersistent;
  const reply = await replyTo(asked);
  const changes = taken(app.changes());
  try {
    if (changes.size && hasStorage) revision = await save(changes, revision);
    return reply;
  } catch (error) {
    if (!asked.body && !(error instanceof Overtaken)) return reply; // reading needs no storage
    revision = undefined; // so that what is stored is loaded again
    if (error instanceof Overtaken) return answer(asked);
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return [JSON.stringify({ refusal: isFull ? FULL : FAILED }), "application/json", "", 422];
  }
}

let queue = Promise.resolve();

addEventListener("message", ({ data, ports: [port] }) => {
  queue = queue.then(async () => {
    try {
      port?.postMessage({ reply: await answer(data) });
    } catch (error) {
      revision = undefined;
      port?.postMessage({ failure: String(error), hasStarted: Boolean(app) });
    }
  });
});
