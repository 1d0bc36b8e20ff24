/**
 * Python's memory after its imports, saved on the device: restoring it is far quicker than
 * importing again. It is taken before the first call, so it holds nothing of the player's.
 */

import { cacheNames, SNAPSHOT_KEY } from "../../offline/names";
import { locate } from "./downloads";

const KEY = locate(SNAPSHOT_KEY);
const MAKER = "Serai-Maker";

const openCache = async () => caches.open(cacheNames(locate("")).snapshot);

/**
 * The memory holds addresses of functions, so it fits only where they are the same. This script's
 * name changes with every file that it loads, and Pyodide adds a function in some browsers only.
 */
const maker = () => encodeURI([import.meta.url, navigator.userAgent, self.name].join());

/** Without a snapshot that fits, or without storage, Python starts afresh. */
export async function savedSnapshot(): Promise<ArrayBuffer | undefined> {
  try {
    const saved = await (await openCache()).match(KEY);
    return saved?.headers.get(MAKER) === maker() ? await saved.arrayBuffer() : undefined;
  } catch {
    return undefined;
  }
}

/** It replaces the one before. */
export function saveSnapshot(snapshot: Uint8Array<ArrayBuffer>): void {
  const response = new Response(snapshot, { headers: { [MAKER]: maker() } });
  openCache()
    .then((cache) => cache.put(KEY, response))
    .catch(() => {});
}
