// The service worker that keeps a site for use with no network. scripts/site.sh writes site-files.js, whose version
// changes with any file, and a browser then fetches them all anew.

importScripts("site-files.js");

const serviceWorker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ version: string, files: string[] }} */
const site = Reflect.get(self, "siteFiles");
// One host may have several sites.
const cachePrefix = `chomp ${serviceWorker.registration.scope} `;
const cacheName = cachePrefix + site.version;

serviceWorker.addEventListener("install", (event) =>
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(site.files.map((file) => new Request(file, { cache: "no-cache" }))))),
);

// A new version starts only once no page of the old one is open, so no page gets files of both.
serviceWorker.addEventListener("activate", (event) =>
  event.waitUntil(
    caches.keys().then(async (names) => {
      await Promise.all(names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName).map((name) => caches.delete(name)));
      await serviceWorker.clients.claim();
    }),
  ),
);

serviceWorker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a kept redirection.
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  event.respondWith(caches.match(url, { cacheName, ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
});
