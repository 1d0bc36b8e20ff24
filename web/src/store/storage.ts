/**
 * The one place that touches localStorage. Every record has a key of its own, so that two tabs
 * never rewrite each other's, and an envelope with its format version.
 */

import { signal } from "@preact/signals";
import { isObject } from "../record";

/** Other projects on GitHub Pages share the origin. */
const PREFIX = "serai:";

export interface Envelope {
  version: number;
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
  data: unknown;
}

export type Trouble = "blocked" | "full" | "corrupt" | "newer";

/** What has gone wrong with storage in this tab. */
export const troubles = signal<readonly Trouble[]>([]);

export function report(trouble: Trouble): void {
  if (!troubles.peek().includes(trouble)) troubles.value = [...troubles.peek(), trouble];
}

/** Records that could not be written. They serve until the tab closes, and are exported. */
const unsaved = new Map<string, string>();
const watchers = new Set<(key: string | null) => void>();

function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    report(full ? "full" : "blocked");
    return undefined;
  }
}

export function keys(): string[] {
  const stored = attempt((storage) => Object.keys(storage)) ?? [];
  const ours = stored.filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/** The text on disk, whatever this tab holds in its place. */
export function readStored(key: string): string | null {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

export function read(key: string): string | null {
  return unsaved.get(key) ?? readStored(key);
}

/** Keep a record for as long as the tab lives, and leave the disk alone. */
export function hold(key: string, text: string): void {
  unsaved.set(key, text);
  announce(key);
}

/** Write a record, and say whether it reached the disk. */
export function write(key: string, text: string): boolean {
  unsaved.set(key, text);
  attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  announce(key);
  return !unsaved.has(key);
}

export function erase(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  announce(key);
}

let askedToPersist = false;

/** Ask the browser not to evict what is stored: once a visit, since Firefox asks the player. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Hear of each change, in this tab or another. A null key means that any may have changed. */
export function watch(watcher: (key: string | null) => void): void {
  watchers.add(watcher);
}

function announce(key: string | null): void {
  for (const watcher of watchers) watcher(key);
}

export function isEnvelope(value: unknown): value is Envelope {
  return isObject(value) && Number.isInteger(value.version) && typeof value.saved === "number";
}

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

addEventListener("storage", ({ key }) => {
  if (key === null) announce(null);
  else if (key.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});

// A page that comes back from the browser's back-forward cache has missed the events above.
addEventListener("pageshow", ({ persisted }) => persisted && announce(null));
