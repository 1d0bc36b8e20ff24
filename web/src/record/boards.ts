/** Which game is open in Play, and how the open board and its record keep in step. */

import { edit, find, forget, setDay, start } from "./changes";
import { dayProblem } from "./days";
import { dateOf, hasDays, hasLimit, isFinished, NYT, puzzleOf, same, sameGame } from "./facts";
import { isOver, turnsOf, withTurns } from "./rows";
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

export const EMPTY = { rows: [], draft: { guess: "" }, active: 0, asked: [] };

/** An empty board. It is today's puzzle unless the owner has a game of that already. */
export function blank(games: Games, rules: Rules, { today, newId }: Now): Board {
  const game = { ...rules, added: undefined, first: rules.first && "" };
  const day = hasDays(game) && !puzzleOf(games, today) ? today : null;
  const facts = { id: newId(), game, day, started: today, player: null };
  return { ...facts, ...EMPTY, origin: "typed", played: today };
}

export function boardOf(record: GameRecord, today: string): Board {
  return withTurns({ ...factsOf(record), ...EMPTY, played: today }, record);
}

function factsOf(of: GameRecord | Board) {
  const { id, game, day, player, origin, answer, secret, extra } = of;
  return { id, game, day, started: dateOf(of), player, origin, answer, secret, extra };
}

/** The rules of a new board. A list that was deleted leaves the NYT's game. */
export const usualRules = ({ chosen, hasGame }: Device) => (hasGame(chosen.name) ? chosen : NYT);

/** The owner's unfinished board of today in a game, or else an empty one. */
export function resume(games: Games, game: Rules, now: Now): Board {
  const isOpen = (record: GameRecord) =>
    sameGame(record.game, game) &&
    record.origin !== "dealt" &&
    record.player === null &&
    !record.deleted &&
    !isFinished(record) &&
    (hasDays(game)
      ? record.day === now.today
      : record.started === now.today && record.game.maxGuesses === game.maxGuesses);
  const record = games.find(isOpen);
  return record ? boardOf(record, now.today) : blank(games, game, now);
}

/** A real game has a new puzzle each day. A dealt or an endless one waits for its player. */
function hasExpired(board: Board, today: string): boolean {
  const waits = (board.origin === "dealt" || !hasLimit(board.game)) && !isOver(board);
  return board.played !== today && !waits;
}

/**
 * The board to show in place of one that was open: the same one, up to date with its record,
 * unless its day is over or its game or word list is gone.
 */
export function current(games: Games, board: Board | undefined, device: Device): Board {
  const usual = () => resume(games, usualRules(device), device);
  if (!board) return usual();
  const record = find(games, board.id);
  const isDeleted = !record && games.some(({ id }) => id === board.id);
  if (board.origin === "link" && !record && !isDeleted) return board;
  const playable = board.listMissing || device.hasGame(board.game.name);
  if (hasExpired(board, device.today) || !playable) return usual();
  if (record) return inStep(board, record);
  if (hasOwnRows(board) || isDeleted) return resume(games, board.game, device);
  const taken = board.day && puzzleOf(games, board.day);
  if (!taken) return board;
  return isFinished(taken) ? { ...board, day: null } : boardOf(taken, device.today);
}

function inStep(board: Board, record: GameRecord): Board {
  const updated = { ...board, ...factsOf(record), won: record.won };
  const agree = same(record.turns, turnsOf(board)) && !record.colouring === !board.colouring;
  return agree ? updated : withTurns(updated, record);
}

/** How many of a board's rows were dealt, and not played. */
export const givenRows = ({ extra }: Pick<Board, "extra">) => Number(extra?.given) || 0;

const hasOwnRows = (board: Board) => board.rows.length > givenRows(board) || !!board.answer;

/** Store the open board's game. It has a record for as long as it has a row of the player's. */
export function save(games: Games, board: Board, now: Now): State {
  const { id, game, colouring, won, answer } = board;
  const played = { game, turns: turnsOf(board), colouring, won, answer };
  const saved = find(games, id);
  if (!hasOwnRows(board)) return { games: saved ? forget(games, id) : games, board };
  const next = saved
    ? edit(games, id, played)
    : start(games, { ...factsOf(board), ...played }, now).games;
  return showing(next, board);
}

/** The state after a change to the open board's own record. */
function showing(games: Games, board: Board): State {
  const record = find(games, board.id);
  return { games, board: record ? inStep(board, record) : board };
}

/** Other rules on the board. They change an unfinished game of the same words, and no other. */
export function setRules({ games, board }: State, game: Rules, now: Now): State {
  if (!sameGame(game, board.game)) return { games, board: resume(games, game, now) };
  if (isOver(board)) return { games, board: blank(games, game, now) };
  return { games: edit(games, board.id, { game }), board: { ...board, game } };
}

/** Say which day's puzzle the open board is. An empty one gives way to that day's game. */
export function setBoardDay({ games, board }: State, day: string | null, now: Now): State {
  if (day && (dayProblem(day, now.today) || !hasDays(board.game) || board.origin === "dealt")) {
    return { games, board };
  }
  if (find(games, board.id)) return showing(setDay(games, board.id, day, now.today), board);
  const taken = day && puzzleOf(games, day, board.player);
  if (taken) return { games, board: boardOf(taken, now.today) };
  return { games, board: { ...board, day, started: day ?? board.started } };
}

/** Say whose game the open board is. */
export function setPlayer({ games, board }: State, player: string | null): State {
  if (find(games, board.id)) return showing(edit(games, board.id, { player }), board);
  const day = board.day && !puzzleOf(games, board.day, player) ? board.day : null;
  return { games, board: { ...board, player, day } };
}
