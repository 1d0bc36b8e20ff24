import { signal } from "@preact/signals";
import type { Routes } from "../generated/routes";
import { cancellation, EngineError } from "./errors";
import type { CallMessage, FromWorker, Outcome, Progress, ToWorker } from "./protocol";
import { Watchdog } from "./watchdog";

export type Route = keyof Routes;
export type RequestOf<R extends Route> = Routes[R]["request"];
export type ReplyOf<R extends Route> = Routes[R]["reply"];

export type Status =
  | { state: "loading"; label: string; fraction: number }
  | { state: "ready" }
  | { state: "failed"; cause: string };

export interface CallOptions<Reply> {
  onProgress?: (progress: Progress<Reply>) => void;
  signal?: AbortSignal;
}

interface Pending {
  message: CallMessage;
  resolve: (reply: unknown) => void;
  reject: (error: unknown) => void;
  onProgress?: (progress: Progress<unknown>) => void;
  best: unknown;
  crashes: number;
}

const STARTING: Status = { state: "loading", label: "Downloading the solver", fraction: 0 };
const PATIENCE_SECONDS = 60;
/** A call that has been in this many crashes is taken for their cause, and is not sent again. */
const CRASHES_PER_CALL = 2;
/** Crashes with no reply in between, after which the player decides whether to try again. */
const CRASHES_IN_A_ROW = 3;

/** Calls Python's routes. Calls wait for a worker that is loading, and outlive one that dies. */
export class Engine {
  readonly status = signal<Status>(STARTING);
  readonly #spawn: () => Worker;
  readonly #pending = new Map<number, Pending>();
  readonly #provided = new Map<string, CallMessage>();
  #worker: Worker | undefined;
  #watchdog: Watchdog | undefined;
  #nextId = 0;
  #crashes = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Begin loading, unless that has been done. */
  start(): void {
    if (this.#watchdog) return;
    this.#watchdog = new Watchdog(
      PATIENCE_SECONDS,
      () => this.#isWaiting(),
      () => this.#onFatal("The solver stopped responding."),
    );
    this.#launch();
  }

  /** Load again after a failure. */
  retry(): void {
    if (this.status.peek().state !== "failed") return;
    this.#crashes = 0;
    this.#launch();
  }

  call<R extends Route>(
    route: R,
    request: RequestOf<R>,
    options: CallOptions<ReplyOf<R>> = {},
  ): Promise<ReplyOf<R>> {
    return this.#send(this.#message(route, request, false), options);
  }

  /** Give the worker state to hold: it arrives before any later call, and after every restart. */
  provide<R extends Route>(key: string, route: R, request: RequestOf<R>): Promise<ReplyOf<R>> {
    const message = this.#message(route, request, true);
    this.#provided.set(key, message);
    return this.#send(message, {});
  }

  /** Whether the solver is ready, and has no call to work on. */
  isIdle(): boolean {
    return this.status.peek().state === "ready" && this.#pending.size === 0;
  }

  /** Stop replaying what was provided under `key`. */
  withdraw(key: string): void {
    this.#provided.delete(key);
  }

  #message(route: Route, value: unknown, blocking: boolean): CallMessage {
    const buffers: Uint8Array[] = [];
    const request = JSON.stringify(value, (_, part) =>
      part instanceof Uint8Array ? { buffer: buffers.push(part) - 1 } : part,
    );
    return { type: "call", id: this.#nextId++, route, request, buffers, blocking };
  }

  #send<Reply>(message: CallMessage, { onProgress, signal }: CallOptions<Reply>): Promise<Reply> {
    if (signal?.aborted) return Promise.reject(cancellation());
    const { id } = message;
    const cancel = () => {
      this.#take(id)?.reject(cancellation());
      this.#post({ type: "cancel", id });
    };
    signal?.addEventListener("abort", cancel);
    return new Promise<Reply>((resolve, reject) => {
      const pending = { message, resolve, reject, onProgress, best: null, crashes: 0 };
      this.#pending.set(id, pending as Pending);
      this.#post(message);
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  #post(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  #isWaiting(): boolean {
    const { state } = this.status.peek();
    return state === "loading" || (state === "ready" && this.#pending.size > 0);
  }

  #launch(): void {
    this.status.value = STARTING;
    this.#watchdog?.feed();
    try {
      this.#worker = this.#spawn();
    } catch (error) {
      this.#onFatal(`This browser could not start the solver (${error}).`);
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#onMessage(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#onFatal(event.message || "The solver could not be downloaded. Check the connection.");
    };
    const waiting = [...this.#pending.values()].map(({ message }) => message);
    const messages = [...new Set([...this.#provided.values(), ...waiting])];
    messages.sort((a, b) => Number(b.blocking) - Number(a.blocking) || a.id - b.id);
    for (const message of messages) this.#post(message);
  }

  #onMessage(message: FromWorker): void {
    this.#watchdog?.feed();
    if (message.type === "loading") {
      this.status.value = { state: "loading", label: message.label, fraction: message.fraction };
    } else if (message.type === "ready") {
      performance.mark("solver-ready");
      this.status.value = { state: "ready" };
    } else if (message.type === "fatal") {
      this.#onFatal(message.cause);
    } else {
      this.#onOutcome(message.id, message);
    }
  }

  #onOutcome(id: number, outcome: Outcome): void {
    const pending = outcome.type === "progress" ? this.#pending.get(id) : this.#take(id);
    if (!pending) return;
    if (outcome.type === "progress") {
      pending.best = outcome.progress.best ?? pending.best;
      pending.onProgress?.({ ...outcome.progress, best: pending.best });
    } else if (outcome.type === "reply") {
      this.#crashes = 0;
      pending.resolve(outcome.reply);
    } else {
      if (outcome.trace) console.error(outcome.trace);
      pending.reject(new EngineError(outcome.kind, outcome.message));
    }
  }

  /** A worker that had loaded is replaced at once. A load that failed waits for `retry`. */
  #onFatal(cause: string): void {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    const crashed = this.status.peek().state === "ready";
    if (crashed) this.#blameCalls(cause);
    if (crashed && ++this.#crashes < CRASHES_IN_A_ROW) this.#launch();
    else this.status.value = { state: "failed", cause };
  }

  #blameCalls(cause: string): void {
    for (const [id, pending] of this.#pending) {
      if (++pending.crashes < CRASHES_PER_CALL) continue;
      this.#take(id)?.reject(new EngineError("crash", `The solver crashed on this task. ${cause}`));
    }
  }
}
