/** What the player can do to the rows of a board. Each edit returns a new board. */

import { boardsOf, isFinished, isWon } from "./facts";
import { cluesOf, guessOf, isGreen, isShown, OPEN, turnsFrom } from "./turns";
import type { Board, GameRecord, Row } from "./types";

const NO_DRAFT = { guess: "" };

const swap = <T>(items: readonly T[], index: number, item: T) =>
  items.map((old, at) => (at === index ? item : old));

export const nextColour = (colour?: string) => (colour === "B" ? "Y" : colour === "Y" ? "G" : "B");

export const painted = (clue: string, place: number, colour: string) =>
  clue.slice(0, place) + colour + clue.slice(place + 1);

export const turnsOf = (board: Board) => turnsFrom(board.rows, board.game.sequence);
export const isSolved = (board: Board) => isWon({ ...board, turns: turnsOf(board) });
export const isOver = (board: Board) => isFinished({ ...board, turns: turnsOf(board) });

/** No more rows can be played, though the last may still need its colours. */
export const isFull = (board: Board) => isOver({ ...board, colouring: false });

/** The player has chosen none of a row's colours on the active board. */
export const isUntouched = (board: Board, row: number) =>
  !/[BYG]/.test(board.rows[row]?.marks[board.active] ?? "");

/** The boards that have colours for the last row. */
export function boardsInPlay(board: Board): number[] {
  const last = turnsOf(board).at(-1);
  return last ? cluesOf(last).flatMap((clue, at) => (isShown(clue) ? at : [])) : [0];
}

/** The first board that is not solved. */
function firstUnsolved(board: Board): number {
  const clues = board.rows.at(-1)?.clues ?? [];
  return boardsInPlay(board).find((at) => !isGreen(clues[at])) ?? board.active;
}

/** Open tiles are grey until Python has said what the earlier rows force. */
function rowOf(guess: string, marks: readonly string[]): Row {
  return { guess, marks, clues: marks.map((own) => own.replaceAll(OPEN, "B")) };
}

const openMarks = (guess: string) => OPEN.repeat([...guess].length);

/** Other rows. Of the hints, only the count of words outlasts a turn. */
function withRows(board: Board, rows: readonly Row[]): Board {
  const asked = board.rows.length ? board.asked.filter((help) => help === "count") : [];
  const cleared = { draft: NO_DRAFT, filling: undefined, colouring: undefined, won: undefined };
  const next = { ...board, ...cleared, rows, asked };
  return { ...next, active: firstUnsolved(next) };
}

export function withTurns(board: Board, played: Pick<GameRecord, "turns" | "colouring" | "won">) {
  const { turns, colouring, won } = played;
  const rows = turns.map((turn) => {
    const guess = guessOf(turn);
    const marks = cluesOf(turn).map((clue) => (isShown(clue) ? clue : openMarks(guess)));
    return rowOf(guess, marks);
  });
  return { ...withRows(board, rows), colouring, won };
}

/** Add a row for the player to colour. It starts green on the boards that it is known to solve. */
export function play(board: Board, guess: string, solves: readonly number[] = []): Board {
  if (isFull(board)) return board;
  const remembered = guess === board.draft.guess ? board.draft.marks : undefined;
  const marks = Array.from({ length: boardsOf(board.game) }, (_, at) =>
    solves.includes(at) ? "G".repeat([...guess].length) : (remembered?.[at] ?? openMarks(guess)),
  );
  const next = withRows(board, [...board.rows, rowOf(guess, marks)]);
  const waits = marks.length > 1 || next.rows.length >= board.game.maxGuesses;
  return { ...next, filling: true, colouring: waits || undefined };
}

/** The turns, with the last row's open tiles left for Python to colour. */
export function markedTurns(board: Board): string[] {
  const turns = turnsOf(board);
  const last = board.rows[turns.length - 1];
  if (!board.filling || !last || turns.length < board.rows.length) return turns;
  const clues = cluesOf(turns.at(-1) ?? "").map((clue, at) =>
    isShown(clue) ? last.marks[at] : clue,
  );
  return [...turns.slice(0, -1), `${last.guess}:${clues}`];
}

/** Give the last row's open tiles the colours that the earlier rows force. */
export function fill(board: Board, turn: string): Board {
  const last = board.rows.at(-1);
  if (!board.filling || last?.guess !== guessOf(turn)) return board;
  const forced = cluesOf(turn);
  const clues = last.marks.map((marks, at) =>
    isShown(forced[at])
      ? marks.replace(/\?/g, (_, place: number) => forced[at]?.[place] ?? "B")
      : (last.clues[at] ?? ""),
  );
  if (`${clues}` === `${last.clues}`) return board;
  return { ...board, won: undefined, rows: [...board.rows.slice(0, -1), { ...last, clues }] };
}

/** The word being typed. A first letter that the game gives need not be typed. */
export function draftWord({ draft, game }: Board): string {
  const first = game.first ?? "";
  return draft.guess.startsWith(first) ? draft.guess : first + draft.guess;
}

export const isTyped = (board: Board, length: number) => [...draftWord(board)].length === length;

/** Add a letter to the draft, if it has room. */
export function addLetter(board: Board, letter: string, length: number): Board {
  if (isFull(board) || isTyped(board, length)) return board;
  if (board.game.first === "") return { ...board, game: { ...board.game, first: letter } };
  return { ...board, draft: { ...board.draft, guess: board.draft.guess + letter } };
}

/**
 * Type on a board that the player colours. Typing on from a whole word plays it. No word is all
 * B, Y and G: those are the colours of the row above, and the only letters that a full board takes.
 */
export function typeLetter(board: Board, letter: string, length: number): Board {
  const guess = board.draft.guess + letter;
  if (board.rows.length && /^[byg]+$/.test(guess) && !isOver(board)) {
    if (guess.length < length) return { ...board, draft: { guess } };
    const last = board.rows.length - 1;
    return nextBoard(recolour({ ...board, draft: NO_DRAFT }, last, guess.toUpperCase()));
  }
  if (!isTyped(board, length) || isFull(board)) return addLetter(board, letter, length);
  return typeLetter(play(board, draftWord(board)), letter, length);
}

/** Erase a letter. With `reopens` and none typed, the last row becomes the draft, with its colours. */
export function eraseLetter(board: Board, reopens = true): Board {
  const shortened = (word: string) => [...word].slice(0, -1).join("");
  const last = board.rows.at(-1);
  if (board.draft.guess) {
    const guess = shortened(board.draft.guess);
    return { ...board, draft: guess ? { ...board.draft, guess } : NO_DRAFT };
  }
  if (!reopens) return board;
  if (!last) return board.game.first ? { ...board, game: { ...board.game, first: "" } } : board;
  const marks = board.filling ? last.marks : last.clues;
  const draft = { guess: shortened(last.guess), marks };
  return { ...withRows(board, board.rows.slice(0, -1)), draft };
}

/** Once an earlier row has been changed, the last row's colours are the player's too. */
export function changeRow(board: Board, index: number, change: Partial<Row>): Board {
  const rows = board.rows.map((row, at) => (at === index ? { ...row, ...change } : row));
  const filling = index === rows.length - 1 ? board.filling : undefined;
  return { ...board, rows, filling, won: undefined };
}

export function removeRow(board: Board, index: number): Board {
  const rows = board.rows.filter((_, at) => at !== index);
  return withRows(board, rows);
}

/** Set a row's colours on the active board. `marks` says which of them the player chose. */
export function recolour(board: Board, index: number, clue: string, marks = clue): Board {
  const row = board.rows[index];
  if (!row) return board;
  const { active } = board;
  return changeRow(board, index, {
    marks: swap(row.marks, active, marks),
    clues: swap(row.clues, active, clue),
  });
}

export function tapTile(board: Board, index: number, place: number): Board {
  const row = board.rows[index];
  const [clue, marks] = [row?.clues[board.active], row?.marks[board.active]];
  if (!clue?.[place] || !marks) return board;
  const colour = nextColour(clue[place]);
  return recolour(board, index, painted(clue, place, colour), painted(marks, place, colour));
}

/** The last row's colours are right on the active board. Go on to the next that needs its own. */
export function nextBoard(board: Board): Board {
  const last = board.rows.length - 1;
  const confirmed = recolour(board, last, board.rows[last]?.clues[board.active] ?? "");
  const inPlay = boardsInPlay(confirmed);
  const waiting = inPlay.filter((at) => confirmed.rows[last]?.marks[at]?.includes(OPEN));
  const active = waiting.find((at) => at > board.active) ?? waiting[0];
  if (active !== undefined) return { ...confirmed, active, colouring: true };
  return { ...confirmed, active: firstUnsolved(confirmed), colouring: undefined };
}

/** The last row was the active board's answer. */
export function win(board: Board): Board {
  const last = board.rows.at(-1);
  if (!last) return board;
  const green = "G".repeat([...last.guess].length);
  return nextBoard(recolour({ ...board, draft: NO_DRAFT }, board.rows.length - 1, green));
}
