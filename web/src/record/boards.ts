/** Which game is open in Solve, and how the open board and its record keep in step. */

import { bringIn, edit, find, forget, type NewGame, setDay, start } from "./changes";
import { dayProblem } from "./days";
import {
  dateOf,
  guessOf,
  hasDays,
  inMode,
  isFinished,
  isPlain,
  NYT,
  puzzleOf,
  same,
  sameGame,
  startsWith,
} from "./facts";
import { isColouring, isOver, turnsOf, withTurns } from "./rows";
import type { Board, GameRecord, Games, Now, Rules } from "./types";

/** The records and the open board. */
export interface State {
  games: Games;
  board: Board;
}

export interface Device extends Now {
  /** The rules that a new board starts with. */
  chosen: Rules;
  hasGame(name: string): boolean;
}

/** An empty board. It is today's puzzle unless the owner has a game of that already. */
export function blank(games: Games, rules: Rules, { today, newId }: Now): Board {
  const game = { ...rules, added: undefined };
  const day = hasDays(game) && !puzzleOf(games, today) ? today : null;
  const facts = { id: newId(), game, day, started: today, player: null };
  return { ...facts, origin: "typed", rows: [], draft: { guess: "" }, rung: 0, played: today };
}

export function boardOf(record: GameRecord, today: string): Board {
  const empty = { rows: [], draft: { guess: "" }, rung: 0, played: today };
  return withTurns({ ...factsOf(record), ...empty }, record);
}

function factsOf({ id, game, day, started, player, origin }: GameRecord | Board) {
  return { id, game, day, started, player, origin };
}

/** The rules of a new board. A list that was deleted leaves the NYT's game. */
export const usualRules = ({ chosen, hasGame }: Device) => (hasGame(chosen.name) ? chosen : NYT);

/** The owner's unfinished board of today in a game, or else an empty one. */
export function resume(games: Games, game: Rules, now: Now): Board {
  const isOpen = (record: GameRecord) =>
    sameGame(record.game, game) &&
    isPlain(record) &&
    record.player === null &&
    !record.deleted &&
    !isFinished(record) &&
    (hasDays(game) ? record.day : record.started) === now.today;
  const record = games.find(isOpen);
  return record ? boardOf(record, now.today) : blank(games, game, now);
}

/**
 * The board to show in place of one that was open: the same one, up to date with its record,
 * unless its day is over or its game or word list is gone. With `ownRows` it keeps its rows, as
 * the Back button wants.
 */
export function current(games: Games, board: Board | undefined, device: Device, ownRows = false) {
  const usual = () => resume(games, usualRules(device), device);
  if (!board) return usual();
  const record = find(games, board.id);
  const isDeleted = !record && games.some(({ id }) => id === board.id);
  if (board.origin === "link" && !record && !isDeleted) return board;
  const playable = board.listMissing || device.hasGame(board.game.name);
  if (board.played !== device.today || !playable) return usual();
  if (record) {
    const updated = { ...board, ...factsOf(record), started: dateOf(record) };
    const inStep = same(record.turns, turnsOf(board)) && !record.colouring === !isColouring(board);
    return ownRows || inStep ? updated : withTurns(updated, record);
  }
  if (board.rows.length || isDeleted) return resume(games, board.game, device);
  const taken = board.day && puzzleOf(games, board.day);
  if (!taken) return board;
  return isFinished(taken) ? { ...board, day: null } : boardOf(taken, device.today);
}

/**
 * Save an edit of the open board's rows. If the record had gone further, ahead of the Back button
 * or in another tab, the edit still takes its place, and what it held joins the deleted games.
 */
export function saveRows({ games, board: before }: State, board: Board, now: Now): State {
  const { id } = board;
  const played = { turns: turnsOf(board), colouring: isColouring(board) || undefined };
  const saved = find(games, id);
  const overtaken =
    saved && !startsWith(turnsOf(before), saved.turns) && !startsWith(played.turns, saved.turns);
  const kept = overtaken ? [...games, { ...saved, id: now.newId(), deleted: now.today }] : games;
  if (!played.turns.length) return { games: saved ? forget(kept, id) : kept, board };
  const next = saved
    ? edit(kept, id, played)
    : start(kept, { ...factsOf(board), ...played }, now).games;
  return showing(next, board);
}

/** The state after a change to the open board's own record. */
function showing(games: Games, board: Board): State {
  const record = find(games, board.id);
  if (!record) return { games, board };
  const updated = { ...board, ...factsOf(record), started: dateOf(record) };
  return {
    games,
    board: same(record.turns, turnsOf(board)) ? updated : withTurns(updated, record),
  };
}

/** Other rules on the board. They change an unfinished game of the same words, and no other. */
export function setRules({ games, board }: State, game: Rules, now: Now): State {
  if (!sameGame(game, board.game)) return { games, board: resume(games, game, now) };
  const record = find(games, board.id);
  if (isOver(board) || (record && isFinished(record))) {
    return { games, board: blank(games, game, now) };
  }
  return { games: edit(games, board.id, { game }), board: { ...board, game } };
}

/** The board after new games were set to start with other rules. No record changes. */
export function afterChoosing({ games, board }: State, game: Rules, now: Now): Board {
  if (!sameGame(game, board.game)) return resume(games, game, now);
  return find(games, board.id) ? board : { ...board, game };
}

/** Say which day's puzzle the open board is. An empty one gives way to that day's game. */
export function setBoardDay({ games, board }: State, day: string | null, now: Now): State {
  if (day && (dayProblem(day, now.today) || !hasDays(board.game))) return { games, board };
  if (find(games, board.id)) return showing(setDay(games, board.id, day, now.today), board);
  const taken = day && puzzleOf(games, day, board.player);
  if (taken) return { games, board: boardOf(taken, now.today) };
  return { games, board: { ...board, day, started: day ?? board.started } };
}

/** Add a word that the open game's list lacks, to that game alone. */
export function addWord({ games, board }: State, word: string): State {
  const game = { ...board.game, added: [...new Set([...(board.game.added ?? []), word])] };
  return { games: edit(games, board.id, { game }), board: { ...board, game } };
}

/** Say whose game the open board is. */
export function setPlayer({ games, board }: State, player: string | null): State {
  if (find(games, board.id)) return showing(edit(games, board.id, { player }), board);
  const day = board.day && !puzzleOf(games, board.day, player) ? board.day : null;
  return { games, board: { ...board, player, day } };
}

/** A game read from a screenshot or text. What its source does not say is left out. */
export interface Brought {
  turns: readonly string[];
  hard?: boolean;
  day?: string | null;
  answer?: string;
}

const ENGLISH_LISTS = ["original", "scrabble", "common"];

/**
 * A brought game as a new record. It takes only its words from the game that was chosen, and not
 * even those if it names one of the NYT's puzzles. A day that it does not name is asked for.
 */
export function broughtGame(
  { turns, day, answer }: Brought,
  chosen: Rules,
  today: string,
): NewGame {
  const name = day && ENGLISH_LISTS.includes(chosen.name) ? NYT.name : chosen.name;
  const maxGuesses = name === NYT.name ? NYT.maxGuesses : chosen.maxGuesses;
  const game = { name, hard: false, maxGuesses: Math.max(maxGuesses, turns.length) };
  return { game, origin: "brought", turns, answer, day, maybeDay: day ? undefined : today };
}

/** Bring a game onto the board. It goes on from the open game if it can, and else opens beside it. */
export function bringOnto(state: State, brought: Brought, now: Now): State {
  const { games, board } = state;
  const game = broughtGame(brought, board.game, now.today);
  const { turns, hard, day } = brought;
  const words = (find(games, board.id)?.turns ?? turnsOf(board)).map(guessOf);
  const fits = board.player === null && !isOver(board) && (!day || day === board.day);
  // A finished game on an empty board may be of any day.
  const goesOn = words.length
    ? startsWith(turns.map(guessOf), words)
    : !isFinished({ ...game, turns });
  if (fits && goesOn) {
    const stated = hard !== undefined && hard !== board.game.hard;
    const rules = stated ? inMode(board.game, hard ? "hard" : "normal") : board.game;
    const restated = { games: edit(games, board.id, { game: rules }), board };
    return saveRows(restated, withTurns({ ...board, game: rules }, { turns }), now);
  }
  const added = bringIn(games, game, now, hard);
  const record = find(added.games, added.id);
  return { games: added.games, board: record ? boardOf(record, now.today) : board };
}
