/** The worker: loads Python, then serves the page's calls. */

import type { FromWorker, ToWorker } from "../protocol";
import { loadPython } from "./python";
import { Scheduler } from "./scheduler";

const post = (message: FromWorker) => self.postMessage(message);

function die(error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  // The last line of a Python traceback names the error.
  post({ type: "fatal", cause: text.trim().split("\n").at(-1) || "An unknown fault." });
}

const scheduler = new Scheduler(post);

self.addEventListener("unhandledrejection", ({ reason }) => die(reason));
self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "call") scheduler.add(data);
  else scheduler.cancel(data.id);
});

loadPython((label, fraction) => post({ type: "loading", label, fraction })).then((python) => {
  post({ type: "ready" });
  scheduler.run(python);
}, die);
