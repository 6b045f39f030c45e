// The service worker of a hosted copy: it keeps the page for when there is no network.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["./", "index.html", "manifest.json", "icon.svg", "icon.png"];

service.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  const kept = caches.open("guesswork").then((cache) => cache.addAll(fresh));
  event.waitUntil(kept.then(() => service.skipWaiting()));
});

service.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: "guesswork", ignoreSearch: true });
  // A host may redirect index.html to its folder, and a browser takes no kept redirect for a page.
  event.respondWith(
    kept.then((file) => (file ? new Response(file.body, file) : fetch(event.request))),
  );
});
