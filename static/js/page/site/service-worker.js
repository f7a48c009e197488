// Gives out what the site's pages have kept (see offline.js). It is the same in every edition.

const worker = /** @type {any} */ (self);

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
};

/** A file's address changes with its content, but a folder's page does not. @param {Request} request */
async function file(request) {
  if (request.url.endsWith("/")) return fetch(request);
  return (await caches.match(request)) ?? fetch(request);
}

/** The host is asked first, so that a rebuilt site shows at once. @param {Request} request */
async function page(request) {
  const url = new URL(request.url);
  const folder = url.origin + url.pathname.replace(/\/?$/, "/");
  const kept = await caches.match(folder);
  if (!kept) return fetch(request, { cache: "no-cache" });
  // As a host would, since the page names its files relative to its folder.
  if (!url.pathname.endsWith("/")) return Response.redirect(folder + url.search);
  const asking = fetch(folder, { cache: "no-cache", signal: AbortSignal.timeout(5000) });
  const fresh = await asking.catch(() => null);
  return fresh && fresh.status < 500 ? fresh : kept;
}
