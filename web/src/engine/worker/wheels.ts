/** Installs wheels. Pyodide's `loadPackage` unzips in Python, which is far slower. */

import type { PyodideAPI } from "pyodide";

type Files = PyodideAPI["FS"];

/** Emscripten has this, though its types don't. */
interface Preloading {
  preloadFile(parent: string, name: string, contents: Uint8Array, canRead: true): Promise<void>;
}

const ENTRY = { signature: 0x04034b50, size: 22, nameLength: 26, name: 30 };

/** The files of a zip from `archives.to_bytes`, which has no compression and no extra fields. */
function* members(zip: ArrayBuffer): Generator<[name: string, contents: Uint8Array]> {
  const view = new DataView(zip);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === ENTRY.signature; ) {
    const name = new Uint8Array(zip, at + ENTRY.name, view.getUint16(at + ENTRY.nameLength, true));
    const start = name.byteOffset + name.length;
    const contents = new Uint8Array(zip, start, view.getUint32(at + ENTRY.size, true));
    yield [decoder.decode(name), contents];
    at = start + contents.length;
  }
}

/** Emscripten compiles and links each shared library as it is written. */
export async function install(FS: Files, wheel: ArrayBuffer, folder: string): Promise<void> {
  const { preloadFile } = FS as Files & Preloading;
  for (const [name, contents] of members(wheel)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (name.endsWith(".so")) await preloadFile(path, "", contents, true);
    else FS.writeFile(path, contents, { canOwn: true });
  }
}
