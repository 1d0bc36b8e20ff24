/** As much of a browser as the store needs. Import this before anything from `store`. */

import { mock } from "node:test";

mock.timers.enable({ apis: ["Date", "setTimeout"], now: new Date("2026-03-02T12:00") });

const page = new EventTarget();
const items: Record<string, string> = Object.create({
  getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
  setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
  removeItem: (key: string) => delete items[key],
});

Object.assign(globalThis, {
  localStorage: items,
  document: page,
  location: { hash: "" },
  history: { state: null },
  addEventListener: page.addEventListener.bind(page),
});
globalThis.navigator ??= {};

/** Replace all that is stored, as another tab or an earlier visit might have. */
export function fillStorage(records: Record<string, unknown> = {}): void {
  for (const key of Object.keys(items)) delete items[key];
  for (const [key, envelope] of Object.entries(records)) {
    items[`serai:${key}`] = JSON.stringify(envelope);
  }
  page.dispatchEvent(Object.assign(new Event("storage"), { key: null }));
}

export function backupOf(records: Record<string, unknown>): File {
  return new File([JSON.stringify({ format: "serai-backup", version: 1, records })], "serai.json");
}
