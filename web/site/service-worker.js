// Keeps one version of the site in a cache. The build puts VERSION and FILES before this line.
/* global VERSION, FILES */

/** Another site on the same host may be this one, at another path. */
const PREFIX = `ninefold ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const LATER = FILES.filter((name) => name.startsWith("engine/pictures"));

/** Past the browser's own cache, which may hold another version. @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  await cache.addAll(names.map((name) => new Request(name, { cache: "no-cache" })));
}

/** @type {Promise<void> | undefined} */
let keepingLater;

async function keepLater() {
  if (await caches.match(LATER[0], { cacheName: CACHE })) return;
  await (keepingLater ??= keep(LATER).finally(() => (keepingLater = undefined)));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

/** @param {string} name @param {Request} request */
async function respond(name, request) {
  if (LATER.includes(name)) await keepLater();
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html, and a browser takes no page that says so.
  return kept ? new Response(kept.body, { headers: kept.headers }) : fetch(request);
}

addEventListener("install", (event) => {
  // An update must not take away what works offline already.
  const isUpdate = registration.active !== null;
  event.waitUntil(keep(FILES.filter((name) => isUpdate || !LATER.includes(name))));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? skipWaiting() : keepLater()),
);

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  const name = address.slice(registration.scope.length) || "index.html";
  if (address.startsWith(registration.scope) && FILES.includes(name))
    event.respondWith(respond(name, event.request));
});
