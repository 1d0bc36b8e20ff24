/** Bringing in years of games at once. */

import { bringIn, type NewGame } from "./changes";
import { wordsOf } from "./facts";
import type { GameRecord, Games, Now } from "./types";

export interface Imported {
  games: Games;
  /** The records that are new. */
  added: readonly GameRecord[];
  /** Those that the history adds to, as they were before. */
  completed: readonly GameRecord[];
}

/** Bring each game in. It is compared only with those that have its day or its words. */
export function bringInAll(games: Games, history: readonly NewGame[], now: Now): Imported {
  const byId = new Map(games.map((record) => [record.id, record]));
  const alike = new Map<string, Set<string>>();
  const keysOf = (game: NewGame) => [game.day, `${wordsOf(game)}`].flatMap((key) => key || []);
  const file = (record: GameRecord) => {
    for (const key of keysOf(record)) alike.set(key, (alike.get(key) ?? new Set()).add(record.id));
  };
  games.forEach(file);

  for (const game of history) {
    const ids = new Set(keysOf(game).flatMap((key) => [...(alike.get(key) ?? [])]));
    const near = [...ids].flatMap((id) => byId.get(id) ?? []);
    for (const id of ids) byId.delete(id);
    for (const record of bringIn(near, game, now, game.game.hard || undefined).games) {
      byId.set(record.id, record);
      file(record);
    }
  }
  const known = new Set(games.map(({ id }) => id));
  return {
    games: [...byId.values()],
    added: [...byId.values()].filter(({ id }) => !known.has(id)),
    completed: games.filter((record) => byId.get(record.id) !== record),
  };
}

/** The games without what an import brought. */
export function withoutImport(games: Games, { added, completed }: Imported): Games {
  const touched = new Set([...added, ...completed].map(({ id }) => id));
  return [...games.filter(({ id }) => !touched.has(id)), ...completed];
}
