/** Starts Pyodide with the package imported: from a snapshot, or afresh and saving one. */

import type { Lockfile, PyodideAPI } from "pyodide";
import { adoptTouchPoints } from "../touch";
import { locate, read } from "./downloads";
import { savedSnapshot, saveSnapshot } from "./snapshot";
import { install } from "./wheels";

/** Where on the site Python's files are. */
export interface Runtime {
  folder: string;
  stdlib: string;
  wheels: string[];
  /** Pyodide needs a lock file, though this one lists no package. */
  lock: Lockfile;
}

/** The part of Emscripten's module that is used here. */
interface Emscripten {
  HEAP8: Int8Array;
  growMemory(bytes: number): void;
}

/** Modules are never garbage, so the collector is told to pass over them. */
const IMPORTS = `
import gc
gc.disable()
import serai.bridge.play
gc.freeze()
gc.enable()
`;

export async function startPyodide(runtime: Runtime, onBoot: () => void): Promise<PyodideAPI> {
  adoptTouchPoints();
  const [{ loadPyodide }, { default: createModule }, snapshot, ...wheels] = await Promise.all([
    import(locate(`${runtime.folder}pyodide.mjs`)) as Promise<typeof import("pyodide")>,
    import(locate(`${runtime.folder}pyodide.asm.mjs`)),
    savedSnapshot(),
    ...runtime.wheels.map(read),
  ]);
  let emscripten: Emscripten;
  const loading = loadPyodide({
    indexURL: locate(runtime.folder),
    stdLibURL: locate(runtime.stdlib),
    lockFileContents: runtime.lock,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
    createPyodideModule(settings) {
      emscripten = settings as unknown as Emscripten; // Emscripten turns them into its module.
      return createModule(settings);
    },
    // Shared libraries that are linked before Python runs get the same addresses every time.
    async fsInit(FS, { sitePackages }) {
      for (const wheel of wheels) await install(FS, wheel, sitePackages);
      if (snapshot && snapshot.byteLength > emscripten.HEAP8.length) {
        emscripten.growMemory(snapshot.byteLength); // Pyodide means to, but its setting is ignored.
      }
    },
  });
  const pyodide = await Promise.race([loading, failedStart()]);
  onBoot();
  if (snapshot) {
    structuredClone(snapshot, { transfer: [snapshot] }); // Frees it, though Pyodide keeps hold.
  } else {
    pyodide.runPython(IMPORTS);
    saveSnapshot(pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>);
  }
  return pyodide;
}

/** When its WebAssembly fails to start, Pyodide logs this, then the error, and never settles. */
const START_FAILED = "wasm instantiation failed!";

function failedStart(): Promise<never> {
  const { warn } = console;
  let previous: unknown;
  return new Promise((_, reject) => {
    console.warn = (...parts) => {
      warn(...parts);
      if (previous === START_FAILED) {
        reject(
          new Error(`The solver could not start (${parts[0]}). Close other tabs, and try again.`),
        );
      }
      [previous] = parts;
    };
  });
}
