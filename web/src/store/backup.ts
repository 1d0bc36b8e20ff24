/** Export and import of everything that is stored. */

import { batch } from "@preact/signals";
import { isObject, same } from "../record";
import { examine, isUnreadable } from "./collection";
import { allRecords, games, reconcileGames } from "./games";
import { type StoredList, unusedName, wordLists } from "./lists";
import type { Settings } from "./settings";
import * as storage from "./storage";

const FORMAT = "serai-backup";
const VERSION = 1;
const MAX_MEGABYTES = 20;

export function exportBackup(): string {
  const keys = storage.keys();
  const records = keys
    .map((key) => [key, storage.parseJson(storage.read(key))] as const)
    .filter(([key, envelope]) => examine(key, envelope) !== "corrupt");
  const unreadable = keys.filter(isUnreadable).map((key) => [key, storage.readStored(key)]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    records: Object.fromEntries(records),
    unreadable: Object.fromEntries(unreadable),
  });
}

export interface Merged {
  added: number;
  /** Records of which this device has the same or a later copy. */
  kept: number;
  /** Records that are damaged or too new, in the file or on this device. */
  skipped: number;
  /** The settings that differ in the file and were changed later on this device, so stayed. */
  settingsKept: Partial<Settings>;
  /** Games in the file that claim a day which a different game has here. */
  conflicts: number;
}

/**
 * Merge a backup into what is stored. Of two copies of a record the later one stays, but a game
 * that was deleted here comes back. Two copies of a day's game become one.
 */
export async function importBackup(
  file: File,
  textOf = (blob: Blob) => blob.text(),
): Promise<Merged> {
  const records = withOurLists(Object.entries(await recordsIn(file, textOf)));
  const merged: Merged = { added: 0, kept: 0, skipped: 0, settingsKept: {}, conflicts: 0 };
  const here = new Set(games.peek().map(({ id }) => id));
  const mergedInto = new Map(
    allRecords
      .peek()
      .flatMap(({ id, aliases = [], deleted }) =>
        deleted ? [] : aliases.map((alias) => [`games/${alias}`, `games/${id}`]),
      ) as [string, string][],
  );
  const inDoubt = () => games.peek().filter((game) => game.maybeDay).length;
  const doubtsBefore = inDoubt();
  batch(() => {
    for (const [key, envelope] of records) {
      const ours = storage.parseJson(storage.read(key) ?? storage.read(mergedInto.get(key) ?? key));
      if (examine(key, envelope) !== "readable" || isUnreadable(key)) merged.skipped++;
      else if (isPreferred(envelope, ours)) {
        storage.write(key, JSON.stringify(envelope));
        merged.added++;
      } else if (key.startsWith("settings/") && !same(dataOf(ours), dataOf(envelope))) {
        const { id, value } = dataOf(envelope);
        merged.settingsKept = { ...merged.settingsKept, [`${id}`]: value };
      } else merged.kept++;
    }
    reconcileGames((id) => here.has(id));
  });
  return { ...merged, conflicts: Math.max(inDoubt() - doubtsBefore, 0) };
}

type Entry = [key: string, envelope: unknown];

/** A list that was made on both devices becomes ours. Another of the same name gets a number. */
function withOurLists(records: Entry[]): Entry[] {
  const wordsOf = ({ guesses, answers, weights }: Partial<StoredList>) => [
    guesses,
    answers,
    weights,
  ];
  const ourIds = new Map<unknown, string>();
  const renamed = records.map(([key, envelope]): Entry => {
    const theirs = dataOf(envelope);
    if (!key.startsWith("lists/") || wordLists.get(`${theirs.id}`)) return [key, envelope];
    if (examine(key, envelope) !== "readable") return [key, envelope];
    const twin = wordLists.items.peek().find((ours) => same(wordsOf(ours), wordsOf(theirs)));
    if (twin) ourIds.set(theirs.id, twin.id);
    const data: { id?: unknown; name: string } = twin ?? {
      ...theirs,
      name: unusedName(`${theirs.name}`),
    };
    return [`lists/${data.id}`, { ...(envelope as object), data, ...(twin && { saved: 0 }) }];
  });
  if (!ourIds.size) return renamed;
  return JSON.parse(JSON.stringify(renamed), (field, value) =>
    field === "name" ? (ourIds.get(value) ?? value) : value,
  );
}

function isPreferred(theirs: unknown, ours: unknown): boolean {
  const [deletedThere, deletedHere] = [!!dataOf(theirs).deleted, !!dataOf(ours).deleted];
  if (storage.isEnvelope(ours) && deletedThere !== deletedHere) return deletedHere;
  return savedAt(theirs) > savedAt(ours);
}

function dataOf(envelope: unknown): Record<string, unknown> {
  return storage.isEnvelope(envelope) && isObject(envelope.data) ? envelope.data : {};
}

export function discardUnreadable(): void {
  for (const key of storage.keys().filter(isUnreadable)) {
    const held = storage.read(key);
    if (held !== null && held !== storage.readStored(key)) storage.write(key, held);
    else storage.erase(key);
  }
  storage.troubles.value = storage.troubles.value.filter(
    (trouble) => trouble !== "corrupt" && trouble !== "newer",
  );
}

function savedAt(envelope: unknown): number {
  return storage.isEnvelope(envelope) ? envelope.saved : Number.NEGATIVE_INFINITY;
}

async function recordsIn(file: File, textOf: (blob: Blob) => Promise<string>) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is over ${MAX_MEGABYTES} MB, which no Serai backup is.`);
  }
  const backup = storage.parseJson(await textOf(file));
  if (!isObject(backup) || backup.format !== FORMAT || !isObject(backup.records)) {
    throw new Error(`${file.name} is not a Serai backup. Choose a file that Export made.`);
  }
  if (Number(backup.version) > VERSION) {
    throw new Error(`${file.name} is from a newer Serai. Update this one, then import it again.`);
  }
  return backup.records;
}
