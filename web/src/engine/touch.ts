/**
 * Pyodide avoids WebAssembly GC on iOS, where it crashes the interpreter (pyodide/pyodide#5428).
 * An iPad calls itself a Mac, so Pyodide knows it by `navigator.maxTouchPoints`, which workers
 * lack. The page therefore passes the number in the worker's name.
 */

const PREFIX = "solver, touch points: ";

export const workerName = () => PREFIX + navigator.maxTouchPoints;

/** Call in the worker, before Pyodide is imported. */
export function adoptTouchPoints(): void {
  const value = Number(self.name.slice(PREFIX.length));
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}
