/** The page's handle on Python, which runs in a worker. */

import { Engine } from "./client";
import { workerName } from "./touch";

export type { CallOptions, ReplyOf, RequestOf, Route, Status } from "./client";
export { EngineError, isCancelled } from "./errors";
export type { Progress } from "./protocol";

/** The worker's hashed file name, filled in by the build. */
declare const WORKER_FILE: string;

export const engine = new Engine(
  () => new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module", name: workerName() }),
);
