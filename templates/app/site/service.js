// Keeps one whole version of the site, so that it works with no network. A new version is fetched
// in the background, and takes over when the player says so, or once every tab has closed.

/** @type {Record<string, string>} the digest of each file, filled in when a site is built */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = `hullbox ${worker.registration.scope} `;
const version = digestOf(new TextEncoder().encode(JSON.stringify(FILES))).then((own) => SITE + own);

/** @param {BufferSource} data */
async function digestOf(data) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A file that the browser has already is not fetched again. A host that is part way through an
 * update may have the wrong one, and then this version is left for another day.
 * @param {string} name
 */
async function fetched(name) {
  const ways = [
    () => caches.match(name),
    () => fetch(name, { cache: "force-cache" }),
    () => fetch(name, { cache: "reload" }),
  ];
  for (const way of ways) {
    const response = await way();
    const body = await response?.arrayBuffer();
    const headers = { "Content-Type": response?.headers.get("Content-Type") ?? "" };
    // Some hosts add to a page, so that is taken as it comes, but only afresh.
    const isPage = name.endsWith(".html") && way === ways.at(-1) && response?.ok;
    if (body && (isPage || (await digestOf(body)) === FILES[name])) {
      return new Response(body, { headers });
    }
  }
  throw new Error(`${name} is not of this version`);
}

async function install() {
  const cache = await caches.open(await version);
  await Promise.all(Object.keys(FILES).map(async (name) => cache.put(name, await fetched(name))));
}

async function takeOver() {
  const own = await version;
  const others = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== own);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isTop = request.url.replace(/[?#].*/, "") === worker.registration.scope;
  const cache = await caches.open(await version);
  return (
    (await cache.match(isTop ? "index.html" : request, { ignoreSearch: true })) ?? fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
