/** A file of the site. `packed` files are gzipped by the build, whatever the server does. */
export interface Asset {
  path: string;
  packed: boolean;
  /** Its length as `fetch` gives it, and on the wire. */
  bytes: number;
  transfer: number;
}

/** Where a file of the site is. The worker's own file is one folder down. */
export const locate = (path: string) => new URL(`../${path}`, import.meta.url).href;

/**
 * Start all the downloads at once, count their bytes, and answer `fetch` with them from then on.
 * Pyodide by itself fetches its files one after another, without progress, and hangs on some errors.
 * The promise settles when all have arrived.
 */
export async function download(assets: Asset[], report: (fraction: number) => void): Promise<void> {
  const total = assets.reduce((sum, asset) => sum + asset.transfer, 0);
  let done = 0;
  const counter = (asset: Asset) => (bytes: number) => {
    done += (bytes / asset.bytes) * asset.transfer;
    report(Math.min(0.999, done / total));
  };
  const responses = new Map<string, Promise<Response>>();
  const arrivals = assets.map((asset) => {
    const response = request(asset.packed ? `${asset.path}.pack` : asset.path);
    const arrival = response.then((opened) => drain(opened.clone(), counter(asset)));
    const usable = response.then((opened) => (asset.packed ? unpack(opened) : opened));
    usable.catch(() => {}); // The same failure is reported by `arrival`.
    responses.set(locate(asset.path), usable);
    return arrival.catch((error) => {
      const name = asset.path.split("/").at(-1);
      throw new Error(`Could not download ${name} (${error.message}). Check the connection.`);
    });
  });
  const network = self.fetch;
  self.fetch = (input, options) => {
    const response = responses.get(String(input));
    responses.delete(String(input));
    return response ?? network(input, options);
  };
  await Promise.all(arrivals);
  report(1);
}

/** The contents of one of the assets that `download` has begun. */
export const read = async (path: string) => (await fetch(locate(path))).arrayBuffer();

export async function request(path: string): Promise<Response> {
  const response = await fetch(locate(path));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

async function drain({ body }: Response, count: (bytes: number) => void): Promise<void> {
  const reader = body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    count(read.value.length);
  }
}

export const unpack = ({ body }: Response) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip")));
