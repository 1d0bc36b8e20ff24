/** Typed, versioned records on top of storage.ts. What cannot be read is never overwritten. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isObject } from "../record";
import { dropUndo } from "../ui/Toast";
import * as storage from "./storage";

interface Format<T> {
  /** Raise it when an older page could misread a record. */
  version: number;
  /** An older record's data in today's form. It is stored in that form when it next changes. */
  upgrade?: (old: Record<string, unknown>, version: number) => unknown;
  valid: (data: Record<string, unknown>) => boolean;
  /** The order of `items`. */
  compare?: (a: T, b: T) => number;
}

export interface Collection<T> {
  items: ReadonlySignal<readonly T[]>;
  get(id: string): T | undefined;
  /** Add or replace a record. False means that it is kept only until the tab closes. */
  put(item: T): boolean;
  remove(id: string): void;
  /** Leave a record out until the tab closes, and leave the disk alone. */
  hide(id: string): void;
}

type Verdict = "readable" | "corrupt" | "newer";

const formats = new Map<string, Format<never>>();

/** Whether this version of the page can read a record. */
export function examine(key: string, envelope: unknown): Verdict {
  if (!storage.isEnvelope(envelope)) return "corrupt";
  const [name = "", id] = key.split("/");
  const format = formats.get(name);
  if (!format) return "readable"; // it belongs to a view that has not loaded yet
  if (envelope.version > format.version) return "newer";
  const data = dataIn(envelope, format);
  return isObject(data) && data.id === id && format.valid(data) ? "readable" : "corrupt";
}

function dataIn({ version, data }: storage.Envelope, format: Format<never>): unknown {
  const isOld = version < format.version && isObject(data);
  return isOld && format.upgrade ? format.upgrade(data, version) : data;
}

export function isUnreadable(key: string): boolean {
  const text = storage.readStored(key);
  return text !== null && examine(key, storage.parseJson(text)) !== "readable";
}

let isBackground = false;

/**
 * Store what Serai worked out by itself. That is no change of the player's: it leaves their Undo,
 * and doesn't make a record later than its copy on another device.
 */
export function inBackground(change: () => void): void {
  isBackground = true;
  try {
    change();
  } finally {
    isBackground = false;
  }
}

storage.watch(() => isBackground || dropUndo());

/** A change is later than what it replaces, even if that came from a clock that runs fast. */
function savedTime(key: string): number {
  const old = storage.parseJson(storage.read(key));
  if (!storage.isEnvelope(old)) return Date.now();
  return isBackground ? old.saved : Math.max(Date.now(), old.saved + 1);
}

let lastIdTime = 0;

export function newId(): string {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1); // Two in one millisecond keep their order.
  return lastIdTime.toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Open the records under a name. They follow other tabs, and are exported with everything else. */
export function openCollection<T extends { id: string }>(
  name: string,
  format: Format<T>,
): Collection<T> {
  formats.set(name, format);
  const prefix = `${name}/`;
  const records = new Map<string, T>();
  /** Counts the changes to `records`, which is not copied for each of thousands of them. */
  const changes = signal(0);
  const read = () => {
    changes.value; // Reading it subscribes.
    return records;
  };

  function load(changed: string | null): void {
    if (changed !== null && !changed.startsWith(prefix)) return;
    if (changed === null) records.clear();
    const keys = changed === null ? storage.keys() : [changed];
    for (const key of keys.filter((key) => key.startsWith(prefix))) {
      const id = key.slice(prefix.length);
      records.delete(id);
      const text = storage.read(key);
      if (text === null) continue;
      const envelope = storage.parseJson(text);
      const verdict = examine(key, envelope);
      if (verdict === "readable")
        records.set(id, dataIn(envelope as storage.Envelope, format) as T);
      else storage.report(verdict);
    }
    changes.value = changes.peek() + 1;
  }

  function put(data: T): boolean {
    const key = prefix + data.id;
    const text = JSON.stringify({ version: format.version, saved: savedTime(key), data });
    if (!isUnreadable(key)) return storage.write(key, text);
    storage.hold(key, text);
    return false;
  }

  storage.watch(load);
  load(null);
  return {
    items: computed(() => [...read().values()].sort(format.compare ?? byId)),
    get: (id) => read().get(id),
    put,
    remove: (id) => storage.erase(prefix + id),
    hide(id) {
      records.delete(id);
      changes.value = changes.peek() + 1;
    },
  };
}

function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : 1;
}
