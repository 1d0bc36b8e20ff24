/** Typed, versioned records on top of storage.ts. What cannot be read is never overwritten. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { isObject } from "../record";
import * as storage from "./storage";

interface Format<T> {
  /** Raise it when an older page could misread a record. */
  version: number;
  /** An older record's data in today's form. It is stored in that form when it next changes. */
  upgrade?: (old: Record<string, unknown>) => unknown;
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
  return version < format.version && format.upgrade && isObject(data) ? format.upgrade(data) : data;
}

export function isUnreadable(key: string): boolean {
  const text = storage.readStored(key);
  return text !== null && examine(key, storage.parseJson(text)) !== "readable";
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
  const records = signal(new Map<string, T>());

  function load(changed: string | null): void {
    if (changed !== null && !changed.startsWith(prefix)) return;
    const next = new Map(changed === null ? [] : records.peek());
    const keys = changed === null ? storage.keys() : [changed];
    for (const key of keys.filter((key) => key.startsWith(prefix))) {
      const id = key.slice(prefix.length);
      next.delete(id);
      const text = storage.read(key);
      if (text === null) continue;
      const envelope = storage.parseJson(text);
      const verdict = examine(key, envelope);
      if (verdict === "readable") next.set(id, dataIn(envelope as storage.Envelope, format) as T);
      else storage.report(verdict);
    }
    records.value = next;
  }

  function put(data: T): boolean {
    const key = prefix + data.id;
    const text = JSON.stringify({ version: format.version, saved: Date.now(), data });
    if (!isUnreadable(key)) return storage.write(key, text);
    storage.hold(key, text);
    return false;
  }

  storage.watch(load);
  load(null);
  return {
    items: computed(() => [...records.value.values()].sort(format.compare ?? byId)),
    get: (id) => records.value.get(id),
    put,
    remove: (id) => storage.erase(prefix + id),
    hide(id) {
      records.value = new Map([...records.peek()].filter(([other]) => other !== id));
    },
  };
}

function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : 1;
}
