// The service worker of a hosted copy: it keeps the page, for a quick start and for when there is
// no network. It never touches a page that is open, which holds all of its own version.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["./", "index.html", "manifest.json", "icon.svg", "icon.png"];
/** The digest of the page. A browser installs this file again when its bytes change. */
const VERSION = "{{version}}";
/** A host that is slower than this to say whether it has a new version is asked at the next start. */
const PATIENCE_MS = 700;

service.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  const kept = caches.open("guesswork").then((cache) => cache.addAll(fresh));
  event.waitUntil(kept.then(() => service.skipWaiting()));
});

service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** @param {Request} request */
async function respond(request) {
  const [kept, newer] = await Promise.all([
    caches.match(request, { cacheName: "guesswork", ignoreSearch: true }),
    request.mode === "navigate" && newerPage(request.url).catch(() => undefined),
  ]);
  // A host may redirect index.html to its folder, and a browser takes no kept redirect for a page.
  return newer || (kept ? new Response(kept.body, kept) : fetch(request));
}

/** The host's page, if it is of another version than the one that is kept. @param {string} address */
async function newerPage(address) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const own = await fetch(service.location.href, { cache: "no-cache", signal });
  if (!own.ok || (await own.text()).includes(VERSION)) return undefined;
  const page = await fetch(address, { cache: "no-cache", redirect: "manual" });
  return page.status < 400 ? page : undefined;
}
