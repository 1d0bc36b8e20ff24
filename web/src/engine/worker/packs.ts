/** Language packs, each fetched when Python first asks for it and then kept for offline use. */

import { cacheNames } from "../../offline/names";
import { locate, request, unpack } from "./downloads";

/** The contents of a pack, by its path on the site. */
export async function fetchPack(path: string): Promise<Uint8Array> {
  const cache = await self.caches?.open(cacheNames(locate("")).packs).catch(() => undefined);
  const saved = await cache?.match(locate(path));
  const response = saved ?? (await request(path));
  // Unzipping checks the file, so one that was cut short is never kept.
  const contents = await unpack(response.clone()).arrayBuffer();
  if (!saved) await cache?.put(locate(path), response).catch(() => {});
  return new Uint8Array(contents);
}
