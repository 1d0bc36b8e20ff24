import type { CallMessage, FromWorker, Outcome } from "../protocol";

/** A call has stopped for want of a file that the site loads on demand. */
interface Needs {
  type: "needs";
  file: string;
}

/** A call in Python, which works only while it is advanced. */
export interface Call {
  advance(seconds: number): Outcome | Needs;
  close(): void;
}

export interface Python {
  begin(message: CallMessage): Call;
  /** Download a file, and put it where Python looked for it. */
  supply(file: string): Promise<void>;
}

interface Task {
  message: CallMessage;
  call?: Call;
}

const SLICE_SECONDS = 0.05;
const NO_DOWNLOAD = "could not be downloaded. Connect and reload; after that it works offline.";

/**
 * Gives calls slices of time in turn, and reads messages between slices. Nothing can interrupt
 * Python here, so this is what lets a quick question overtake a long search, or cancel it.
 */
export class Scheduler {
  readonly #post: (message: FromWorker) => void;
  /** Timers are slowed down when they nest, and in background tabs; messages are not. */
  readonly #clock = new MessageChannel();
  #tasks: Task[] = [];
  /** The calls that wait for a file. */
  readonly #waiting = new Set<number>();
  #isTicking = false;

  constructor(post: (message: FromWorker) => void) {
    this.#post = post;
  }

  /** Start working. Until then, calls only queue. */
  run(python: Python): void {
    this.#clock.port1.onmessage = () => {
      this.#isTicking = false;
      this.#slice(python);
      this.#tick();
    };
  }

  add(message: CallMessage): void {
    this.#tasks.push({ message });
    this.#tick();
  }

  cancel(id: number): void {
    this.#waiting.delete(id);
    const task = this.#tasks.find(({ message }) => message.id === id);
    if (task) this.#drop(task);
  }

  #tick(): void {
    if (this.#isTicking || !this.#tasks.length) return;
    this.#isTicking = true;
    this.#clock.port2.postMessage(null);
  }

  #slice(python: Python): void {
    const task = this.#next();
    if (!task) return;
    task.call ??= python.begin(task.message);
    const outcome = task.call.advance(SLICE_SECONDS);
    if (outcome.type !== "progress") this.#drop(task);
    else if (!task.message.blocking) this.#tasks = [...this.#others(task), task];
    if (outcome.type === "needs") this.#repeatWith(outcome.file, python, task.message);
    else this.#post({ ...outcome, id: task.message.id });
  }

  /** Begin a call again once its file has come. Other calls go on meanwhile. */
  async #repeatWith(file: string, python: Python, message: CallMessage): Promise<void> {
    const { id } = message;
    this.#waiting.add(id);
    const what = file.endsWith(".tsv") ? "game's words" : "text reader";
    const progress = { label: `Downloading the ${what}`, done: 0, total: null, best: null };
    this.#post({ type: "progress", progress, id });
    try {
      await python.supply(file);
      if (this.#waiting.delete(id)) this.add(message);
    } catch {
      this.#waiting.delete(id);
      this.#post({ type: "error", kind: "input", message: `The ${what} ${NO_DOWNLOAD}`, id });
    }
  }

  /** New calls begin at once, in order, unless a blocking one is at work. The rest take turns. */
  #next(): Task | undefined {
    return this.#tasks.find(({ message, call }) => message.blocking || !call) ?? this.#tasks[0];
  }

  #drop(task: Task): void {
    this.#tasks = this.#others(task);
    task.call?.close();
  }

  #others(task: Task): Task[] {
    return this.#tasks.filter((other) => other !== task);
  }
}
