/** What the page and the service worker must agree on. */

/** "save" is answered, on the port sent with it, by whether every file is now saved. */
export type ToServiceWorker = "activate" | "save";

/** Where the manifest's share target posts, and the key of what it posted. */
export const SHARED_KEY = "share";

/** The key of Python's saved memory. */
export const SNAPSHOT_KEY = "snapshot";

/** Other projects, and other copies of this one, share the origin's caches. */
export function cacheNames(scope: string) {
  const prefix = `serai:${new URL(scope).pathname}:`;
  return {
    app: (version: string) => `${prefix}app:${version}`,
    runtime: (version: string) => `${prefix}runtime:${version}`,
    packs: `${prefix}packs`,
    answers: `${prefix}answers`,
    snapshot: `${prefix}snapshot`,
    shared: `${prefix}shared`,
    isOurs: (name: string) => name.startsWith(prefix),
  };
}
