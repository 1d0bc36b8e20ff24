import { type Asset, download, read, request, unpack } from "./downloads";
import { fetchPack } from "./packs";
import { type Runtime, startPyodide } from "./pyodide";
import type { Python } from "./scheduler";
import { install } from "./wheels";

/** What the build made, filled in by it. */
declare const RUNTIME: Runtime & {
  table: string;
  assets: Asset[];
  /** Where on the site each library is that Python starts without. */
  libraries: Record<string, string>;
  /** Where on the site each language pack is, by the name of its file in the package. */
  packs: Record<string, string>;
};

type Report = (label: string, fraction: number) => void;

/** The part of the progress bar that stands for downloading; the rest is for starting. */
const DOWNLOAD_SHARE = 0.85;

const OPEN_BRIDGE = `
from serai.bridge.dispatch import Dispatcher
from serai.bridge.session import Session

def open_bridge(table):
    dispatcher = Dispatcher(Session(saved_table=table.to_bytes()))
    return lambda route, request, *buffers: dispatcher.call(
        route, request, [buffer.to_bytes() for buffer in buffers]
    )

open_bridge
`;

const SITE_PACKAGES = "import site; site.getsitepackages()[0]";

/** Load Pyodide, the libraries and the package. */
export async function loadPython(report: Report): Promise<Python> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw new Error("The solver needs WebAssembly, and Safari 16.4, Chrome 112 or Firefox 121.");
  }
  const progress = new LoadProgress(report);
  const [, pyodide, table] = await Promise.all([
    download(RUNTIME.assets, (fraction) => progress.downloaded(fraction)),
    startPyodide(RUNTIME, () => progress.started(1 / 2)),
    read(RUNTIME.table),
  ]);
  const call = pyodide.runPython(OPEN_BRIDGE)(table);
  Object.assign(self, { pyodide }); // For the browser's console, and the benchmarks.
  return {
    begin({ route, request, buffers }) {
      const proxy = call(route, request, ...buffers);
      return {
        advance: (seconds) => JSON.parse(proxy.advance(seconds)),
        close() {
          proxy.close();
          proxy.destroy();
        },
      };
    },
    async supply(file) {
      const library = RUNTIME.libraries[file];
      if (library) {
        const wheel = await unpack(await request(library)).arrayBuffer();
        await install(pyodide.FS, wheel, pyodide.runPython(SITE_PACKAGES));
        pyodide.runPython("import importlib; importlib.invalidate_caches()");
        return;
      }
      const path = RUNTIME.packs[file.slice(file.lastIndexOf("/") + 1)];
      if (!path) throw new Error(`the site has no ${file}`);
      pyodide.FS.writeFile(file, await fetchPack(path));
    },
  };
}

/** Merges the two kinds of progress, which overlap in time, into one that never goes back. */
class LoadProgress {
  #downloaded = 0;
  #started = 0;
  #reported = { fraction: -1, at: 0 };

  constructor(private readonly report: Report) {}

  downloaded(fraction: number): void {
    this.#downloaded = fraction;
    this.#update();
  }

  started(fraction: number): void {
    this.#started = fraction;
    this.#update();
  }

  /** Report each per cent, and each second of a slow download, which feeds the watchdog. */
  #update(): void {
    const fraction = DOWNLOAD_SHARE * this.#downloaded + (1 - DOWNLOAD_SHARE) * this.#started;
    const at = performance.now();
    const isNews = fraction - this.#reported.fraction >= 0.01 || at - this.#reported.at > 1000;
    if (!isNews && this.#downloaded < 1) return;
    this.#reported = { fraction, at };
    this.report(this.#downloaded < 1 ? "Downloading the solver" : "Getting ready", fraction);
  }
}
