/** Every way in which the records change. Each leaves a player at most one game for a day. */

import { addDays, dayProblem } from "./days";
import {
  answerOf,
  dateOf,
  hasDays,
  inMode,
  isFinished,
  isWon,
  puzzleOf,
  same,
  sameGame,
  sameRules,
  startsWith,
  wordsOf,
} from "./facts";
import type { GameRecord, Games, Now, ReviewSummary } from "./types";

export const DAYS_RESTORABLE = 30;

export type NewGame = Pick<GameRecord, "game" | "origin"> &
  Partial<Omit<GameRecord, "review" | "clash" | "deleted">>;

export type Change = Partial<
  Pick<GameRecord, "game" | "player" | "turns" | "colouring" | "won" | "answer">
>;

/** The records after a game was added, and the id that it has among them. */
export interface Added {
  games: Games;
  id: string;
}

export function find(games: Games, id: string): GameRecord | undefined {
  return games.find((record) => record.id === id && !record.deleted);
}

/** Add a game. Unless it says otherwise, it is the owner's, begun today, and of no day. */
export function start(games: Games, game: NewGame, now: Now): Added {
  const record = recordOf(game, now);
  return { games: place(games, record), id: record.id };
}

/**
 * Add a game that was played elsewhere, or add what it knows to the copy that is here.
 * `hard` is the mode that its source states, as share text does and a screenshot doesn't.
 */
export function bringIn(games: Games, game: NewGame, now: Now, hard?: boolean): Added {
  const stated = (record: GameRecord) =>
    hard === undefined || hard === record.game.hard
      ? record
      : revised(record, { game: inMode(record.game, hard ? "hard" : "normal") });
  const brought = stated(recordOf(game, now));
  const holder = brought.day ? puzzleOf(games, brought.day, brought.player) : undefined;
  const copy =
    holder && isCopy(holder, brought) ? holder : games.find((other) => isTwin(other, brought));
  const record = copy ? stated(merge(copy, brought, false)) : brought;
  return { games: place(games, record), id: record.id };
}

/** The player's own change to one game. */
export function edit(games: Games, id: string, change: Change): Games {
  return update(games, id, (record) => place(games, revised(record, change)));
}

/**
 * The player's word on which day's puzzle a game was, or that it was none. A different game that
 * had that day is kept without it. A day that can have no puzzle changes nothing. A game of no
 * day goes by the past answers of `date`, if that is given.
 */
export function setDay(
  games: Games,
  id: string,
  day: string | null,
  today: string,
  date?: string,
): Games {
  return update(games, id, (old) => {
    if (day && dayProblem(day, today)) return games;
    const record = revised(old, { day, maybeDay: undefined, started: day ?? date ?? dateOf(old) });
    const rival = rivalOf(games, record);
    const yields = rival && !isCopy(rival, record);
    return place(
      yields ? put(games, { ...rival, day: null, started: dateOf(rival) }) : games,
      record,
    );
  });
}

export function noteReview(games: Games, id: string, review: ReviewSummary): Games {
  return update(games, id, (record) => put(games, { ...record, review }));
}

export function noteTypical(games: Games, means: ReadonlyMap<GameRecord, number | null>): Games {
  return games.map((record) =>
    means.has(record) ? { ...record, typical: means.get(record) } : record,
  );
}

/** Note why a game can't be right. It then counts for nothing until it is corrected. */
export function noteClash(games: Games, id: string, clash: string | undefined): Games {
  return update(games, id, (record) => put(games, { ...record, clash }));
}

export function remove(games: Games, id: string, today: string): Games {
  return update(games, id, (record) => put(games, { ...record, deleted: today }));
}

export function restore(games: Games, id: string): Games {
  const record = games.find((other) => other.id === id && other.deleted);
  return record ? place(games, { ...record, deleted: undefined }) : games;
}

/** Drop a record for good. */
export function forget(games: Games, id: string): Games {
  return games.filter((record) => record.id !== id);
}

/**
 * Put in order records that were stored apart: by version 1, or on another device. Of two games
 * for a day, the one that `keepsDay` prefers has it, or else the one that is finished.
 */
export function reconcile(games: Games, today: string, keepsDay = (_id: string) => false): Games {
  const oldest = addDays(today, -DAYS_RESTORABLE);
  const rank = (record: GameRecord) => 2 * +keepsDay(record.id) + +isFinished(record);
  const taken = new Set<string>();
  const [first, second]: [GameRecord[], GameRecord[]] = [[], []];
  for (const record of [...games].sort((a, b) => rank(b) - rank(a))) {
    if (record.deleted && record.deleted < oldest) continue;
    const slot = record.day && !record.deleted ? `${record.day} ${record.player ?? ""}` : "";
    (slot && taken.has(slot) ? second : first).push(record);
    taken.add(slot);
  }
  return second.reduce((placed: Games, record) => {
    const rival = rivalOf(placed, record);
    return rival && isCopy(rival, record)
      ? put(placed, merge(rival, record))
      : place(placed, record);
  }, first);
}

/** Two copies of a game as one, under the id of the first. With `alias`, the other's is noted. */
function merge(ours: GameRecord, theirs: GameRecord, alias = true): GameRecord {
  const further = theirs.turns.length > ours.turns.length ? theirs : ours;
  const level = theirs.turns.length === ours.turns.length;
  const day = ours.day ?? theirs.day;
  const aliases = [
    ...(ours.aliases ?? []),
    ...(theirs.aliases ?? []),
    ...(alias ? [theirs.id] : []),
  ];
  const merged = revised(ours, {
    game: theirs.game.hard && !ours.game.hard ? theirs.game : ours.game,
    day,
    maybeDay: day ? undefined : ours.maybeDay,
    turns: further.turns,
    colouring: level ? ours.colouring && theirs.colouring : further.colouring,
    words: ours.words ?? theirs.words,
    won: further.won,
    answer: ours.answer ?? theirs.answer,
  });
  return {
    ...merged,
    aliases: aliases.length ? [...new Set(aliases)] : undefined,
    review: merged.review ?? (gradedAlike(merged, theirs) ? theirs.review : undefined),
  };
}

/** Whether two records may be of one game: one only goes further than the other. */
function isCopy(a: GameRecord, b: GameRecord): boolean {
  const answers = [answerOf(a), answerOf(b)];
  const agree = !answers.every(Boolean) || answers[0] === answers[1];
  const goesOn = (x: readonly string[], y: readonly string[]) =>
    startsWith(x, y) || startsWith(y, x);
  return agree && goesOn(a.turns, b.turns) && goesOn(wordsOf(a), wordsOf(b));
}

/** Without a day in common, a shared first row proves nothing: all the turns must be the same. */
function isTwin(here: GameRecord, brought: GameRecord): boolean {
  const daysAgree = !here.day || !brought.day || here.day === brought.day;
  const alike = here.player === brought.player && sameGame(here.game, brought.game);
  const recent = isFinished(here) || here.started === brought.started;
  const kept = !here.deleted && here.origin !== "dealt";
  return (
    kept &&
    alike &&
    daysAgree &&
    recent &&
    same(wordsOf(here), wordsOf(brought)) &&
    isCopy(here, brought)
  );
}

function recordOf(game: NewGame, { today, newId }: Now): GameRecord {
  const { id = newId(), started = today, player = null, turns = [] } = game;
  const day = game.day && !dayProblem(game.day, today) ? game.day : null;
  return tidy({ ...game, id, started, player, turns, day });
}

/** A record with a change, less whatever was worked out from what has changed. */
function revised(old: GameRecord, change: Partial<GameRecord>): GameRecord {
  const record = tidy({ ...old, ...change });
  if (!gradedAlike(old, record)) record.review = record.typical = undefined;
  if (!sameClues(old, record)) record.clash = undefined;
  return record;
}

function tidy(record: GameRecord): GameRecord {
  const answer = isWon(record) ? undefined : record.answer;
  const words = record.turns.length < (record.words?.length ?? 0) ? record.words : undefined;
  if (hasDays(record.game) && record.origin !== "dealt") return { ...record, answer, words };
  return { ...record, answer, words, day: null, maybeDay: undefined, started: dateOf(record) };
}

function sameClues(a: GameRecord, b: GameRecord): boolean {
  return sameGame(a.game, b.game) && same([a.turns, a.answer], [b.turns, b.answer]);
}

function gradedAlike(a: GameRecord, b: GameRecord): boolean {
  return sameClues(a, b) && sameRules(a.game, b.game) && dateOf(a) === dateOf(b);
}

/** The other game that has this one's day. */
function rivalOf(games: Games, { id, day, player }: GameRecord): GameRecord | undefined {
  return day ? puzzleOf(forget(games, id), day, player) : undefined;
}

/** Store a record. If its day is taken by a different game, the player will be asked. */
function place(games: Games, record: GameRecord): Games {
  const rival = rivalOf(games, record);
  if (!rival) return put(games, record);
  if (isCopy(rival, record)) return put(forget(games, rival.id), merge(record, rival));
  return put(games, { ...record, day: null, maybeDay: dateOf(record) });
}

function put(games: Games, record: GameRecord): Games {
  const old = games.find(({ id }) => id === record.id);
  if (!old) return [...games, record];
  return same(old, record) ? games : games.map((other) => (other === old ? record : other));
}

function update(games: Games, id: string, change: (record: GameRecord) => Games): Games {
  const record = find(games, id);
  return record ? change(record) : games;
}
