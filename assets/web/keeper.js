// The service worker, which keeps one whole version of the game for when there is no network.
//
// A version's own files are in a folder that is named after them, so a page can only ever load those that it was built
// with. The page itself comes from the network whenever that answers.

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");
/** How long a poor network has to answer before the kept page is used, in milliseconds. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the game may share a site. */
const FAMILY = `carom ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keep() {
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "no-cache" });
  // The site may be in the middle of an upload.
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) {
    throw new Error("the page is of another version");
  }
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "no-cache" })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) {
    return fetch(request);
  }
  if (file.startsWith(VERSION)) {
    return kept;
  }
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const file = (url.origin + url.pathname).replace(worker.registration.scope, "");
  const isPage = file === "" || file === "index.html";
  if (event.request.method === "GET" && (isPage || FILES.includes(file))) {
    event.respondWith(answer(event.request, isPage ? "./" : file));
  }
});
