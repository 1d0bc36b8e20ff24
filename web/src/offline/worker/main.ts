/** The service worker: saves one version of the site, whole, and serves it until told to switch. */

import { cacheNames, SHARED_KEY, SNAPSHOT_KEY, type ToServiceWorker } from "../names";

declare const self: ServiceWorkerGlobalScope;

interface Part {
  version: string;
  /** The hash of each path. */
  files: Record<string, string>;
}

/** Filled in by the build. The page comes inside this script, so the two can't be of two deploys. */
declare const SITE: { page: string; app: Part; runtime: Part; packs: Part };

const { scope } = self.registration;
const names = cacheNames(scope);
const APP = names.app(SITE.app.version);
const RUNTIME = names.runtime(SITE.runtime.version);

/** Fetch what a cache lacks. A file that was cut short or changed fails its hash and is not kept. */
async function fill(name: string, { files }: Part): Promise<void> {
  const cache = await caches.open(name);
  const saving = Object.entries(files).map(async ([path, integrity]) => {
    if (await cache.match(scope + path)) return;
    const response = await fetch(scope + path, { integrity }).catch(() =>
      fetch(scope + path, { integrity, cache: "reload" }),
    );
    await cache.put(scope + path, response);
  });
  await Promise.all(saving);
}

/** The language packs that are saved, by their paths: `packs/NAME/HASH.pack`. */
async function savedPacks(): Promise<string[]> {
  const requests = await (await caches.open(names.packs)).keys();
  return requests.map(({ url }) => url.slice(scope.length));
}

/** Save this version of each pack that the player has used. */
async function updatePacks(): Promise<void> {
  const nameOf = (path: string) => path.split("/")[1];
  const used = (await savedPacks()).map(nameOf);
  const files = Object.entries(SITE.packs.files).filter(([path]) => used.includes(nameOf(path)));
  await fill(names.packs, { ...SITE.packs, files: Object.fromEntries(files) });
}

/** The page is saved last: until all that it needs is here, it comes from the network. */
async function save(): Promise<void> {
  await fill(APP, SITE.app);
  await fill(RUNTIME, SITE.runtime);
  await updatePacks();
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(APP)).put(scope, new Response(SITE.page, { headers }));
}

/** Where there is no room for both, offline use matters more than a quick start. */
async function saveWithRoom(): Promise<void> {
  try {
    await save();
  } catch (error) {
    if ((error as Error).name !== "QuotaExceededError") throw error;
    await (await caches.open(names.snapshot)).delete(scope + SNAPSHOT_KEY);
    await save();
  }
}

/** Delete other versions, unless one is on its way in or another tab may still be running one. */
async function tidy(): Promise<void> {
  const kept = [APP, RUNTIME, names.packs, names.answers, names.snapshot, names.shared];
  const stale = (await caches.keys()).filter((name) => names.isOurs(name) && !kept.includes(name));
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(stale.map((name) => caches.delete(name)));
  const packs = await caches.open(names.packs);
  const replaced = (await savedPacks()).filter((path) => !(path in SITE.packs.files));
  await Promise.all(replaced.map((path) => packs.delete(scope + path)));
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const key = path === "index.html" ? scope : scope + path;
  // Hashed names may come from any version's cache, which keeps a tab on an older one working.
  const where = /^(app|runtime)\//.test(path) ? {} : { cacheName: APP };
  const saved = await caches.match(key, where).catch(() => undefined);
  return saved ?? fetch(request);
}

/** Keep what Android's share sheet posted, even nothing, for the page to take when it opens. */
async function receive(request: Request): Promise<Response> {
  try {
    const form = await request.formData().catch(() => new FormData());
    const file = form.get("file");
    const shared = file instanceof File && file.size ? file : (form.get("text") ?? "");
    await (await caches.open(names.shared)).put(scope + SHARED_KEY, new Response(shared));
  } catch {
    // The app opens all the same, and offers its other ways in.
  }
  return Response.redirect(scope, 303);
}

self.addEventListener("install", (event) => event.waitUntil(saveWithRoom()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === scope + SHARED_KEY) event.respondWith(receive(event.request));
  else if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  const reply = (isSaved: boolean) => () => event.ports[0]?.postMessage(isSaved);
  if (message === "activate") event.waitUntil(self.skipWaiting());
  else event.waitUntil(saveWithRoom().then(tidy).then(reply(true), reply(false)));
});
