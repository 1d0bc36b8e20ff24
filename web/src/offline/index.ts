/** The page's side of the service worker: offline use, offered updates, reset and sharing. */

import { effect, signal } from "@preact/signals";
import { engine } from "../engine";
import { followSiteAnswers } from "./answers";
import { cacheNames, SHARED_KEY, type ToServiceWorker } from "./names";

export type OfflineStatus = "unavailable" | "saving" | "ready";

const scope = () => new URL("./", location.href).href;
const status = signal<OfflineStatus>("unavailable");
const updateWaiting = signal(false);
let registration: ServiceWorkerRegistration | undefined;

/** The browser keeps a service worker when it evicts the caches, so only the worker can tell. */
function askWhetherSaved(worker: ServiceWorker): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<boolean>) => {
    if (data) performance.mark("offline-ready");
    status.value = data ? "ready" : "unavailable";
  };
  worker.postMessage("save" satisfies ToServiceWorker, [port2]);
}

function refresh(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) {
    worker?.addEventListener("statechange", refresh);
  }
  if (waiting && active) updateWaiting.value = true;
  if (!active) status.value = installing || waiting ? "saving" : "unavailable";
  else if (active.state === "activated" && status.peek() !== "ready") askWhetherSaved(active);
}

async function register(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    // An existing registration is had without the network; `register` may need it.
    registration = await workers.getRegistration(scope());
    if (registration?.scope === scope()) checkForUpdate();
    else registration = await workers.register(`${scope()}sw.js`, { updateViaCache: "none" });
    registration?.addEventListener("updatefound", refresh);
    refresh();
  } catch {
    status.value = "unavailable"; // Private windows and plain HTTP have no service workers.
  }
}

function checkForUpdate(): void {
  if (document.visibilityState === "visible") registration?.update().catch(() => {});
}

/** The service worker's script is never saved, and a hotel's log-in page is no script. */
async function siteAnswers(): Promise<boolean> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(10_000) } as const;
  const response = await fetch(`${scope()}sw.js`, options).catch(() => undefined);
  return Boolean(response?.ok && response.headers.get("Content-Type")?.includes("javascript"));
}

export const offline = {
  status,
  /** A newer version is saved, and `applyUpdate` would switch to it. */
  updateWaiting,

  /** Save the app after each load of the solver, so that the two never download the same file. */
  start(): void {
    followSiteAnswers();
    let begun = false;
    effect(() => {
      const { state } = engine.status.value;
      if (state === "loading") return;
      // A damaged snapshot would fail every start.
      if (state === "failed") self.caches?.delete(cacheNames(scope()).snapshot).catch(() => {});
      begun = true;
      register();
    });
    document.addEventListener("visibilitychange", checkForUpdate);
    addEventListener("online", () => begun && register());
  },

  /** Switch to the waiting version, and reload this tab only. */
  applyUpdate(): void {
    const waiting = registration?.waiting;
    if (!waiting) {
      location.reload(); // Another tab has already switched.
      return;
    }
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
    });
    waiting.postMessage("activate" satisfies ToServiceWorker);
  },

  /** Remove the saved app and load it afresh. Games and settings stay. False if offline. */
  async reset(): Promise<boolean> {
    if (!(await siteAnswers())) return false;
    try {
      const found = await navigator.serviceWorker.getRegistration(scope());
      if (found?.scope === scope()) await found.unregister();
      const ours = (await caches.keys()).filter(cacheNames(scope()).isOurs);
      await Promise.all(ours.map((name) => caches.delete(name)));
    } catch {
      // Where these are blocked, nothing was saved.
    }
    location.reload();
    return true;
  },
};

/** The image or text that another app has just shared, which may be empty. It is given once. */
export async function takeShared(): Promise<File | string | undefined> {
  try {
    const cacheName = cacheNames(scope()).shared;
    const response = await caches.match(scope() + SHARED_KEY, { cacheName });
    if (!response) return undefined;
    const blob = await response.blob();
    await caches.delete(cacheName);
    if (blob.type.startsWith("text/")) return await blob.text();
    return new File([blob], "shared", { type: blob.type });
  } catch {
    return undefined;
  }
}
