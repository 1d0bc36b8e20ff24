/** The stored games. Each change is one of the pure functions in `record`. */

import { batch, computed } from "@preact/signals";
import type { Added, Change, GameRecord, Games, NewGame, Now } from "../record";
import * as record from "../record";
import { upgradeRecord } from "../record/upgrades";
import { offerUndo } from "../ui/Toast";
import { newId, openCollection } from "./collection";
import { today } from "./dates";
import { askToPersist } from "./storage";

function latestFirst(a: GameRecord, b: GameRecord): number {
  const [first, second] = [record.dateOf(a), record.dateOf(b)];
  return (first === second ? a.id < b.id : first < second) ? 1 : -1;
}

const stored = openCollection<GameRecord>("games", {
  version: 3,
  upgrade: upgradeRecord,
  valid: record.isRecord,
  compare: latestFirst,
});

/** Every record, the deleted ones too, latest first. */
export const allRecords = stored.items;

export const games = computed(() => allRecords.value.filter((game) => !game.deleted));
export const deletedGames = computed(() => allRecords.value.filter((game) => game.deleted));

/** The games that make up the owner's record. */
export const countedGames = computed(() => games.value.filter(record.counts));

export function gameById(id: string): GameRecord | undefined {
  const game = stored.get(id);
  return game?.deleted ? undefined : game;
}

export const now = (): Now => ({ today: today.peek(), newId });

/** Store the records that a change made, and erase those that it dropped. */
export function changeGames(change: (games: Games) => Games): void {
  const before = allRecords.peek();
  const after = change(before);
  if (after === before) return;
  const unchanged = new Set(before);
  const ids = new Set(after.map(({ id }) => id));
  batch(() => {
    const written = after.filter((game) => !unchanged.has(game)).map(stored.put);
    // A dropped record may have been merged into one that storage had no room for.
    const erase = written.every(Boolean) ? stored.remove : stored.hide;
    for (const { id } of before) if (!ids.has(id)) erase(id);
  });
  // Only a player who comes back has something to lose.
  if (after.length > Math.max(before.length, 1)) askToPersist();
}

function add(adding: (games: Games) => Added): string {
  const added = adding(allRecords.peek());
  changeGames(() => added.games);
  return added.id;
}

/** Add a game that may be here already, and return its id. `hard` is what its source states. */
export function bringInGame(game: NewGame, hard?: boolean): string {
  return add((all) => record.bringIn(all, game, now(), hard));
}

export function editGame(id: string, change: Change): void {
  changeGames((all) => record.edit(all, id, change));
}

export function setGameDay(id: string, day: string | null, date?: string): void {
  changeGames((all) => record.setDay(all, id, day, today.peek(), date));
}

export function deleteGame(id: string): void {
  changeGames((all) => record.remove(all, id, today.peek()));
  offerUndo("Game deleted.", () => restoreGame(id));
}

export function restoreGame(id: string): void {
  changeGames((all) => record.restore(all, id));
}

export function forgetDeletedGames(): void {
  changeGames((all) => all.filter((game) => !game.deleted));
}

/** Give each day one game again, after records were stored by some other hand. */
export function reconcileGames(keepsDay?: (id: string) => boolean): void {
  changeGames((all) => record.reconcile(all, today.peek(), keepsDay));
}

reconcileGames();
