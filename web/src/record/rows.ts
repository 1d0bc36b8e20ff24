/** What the player can do to the rows of a board. Each edit returns a new board. */

import { isFinished, isWon } from "./facts";
import { RUNG } from "./spoilers";
import type { Board, GameRecord, Row } from "./types";

const NO_DRAFT = { guess: "" };
const NEXT_COLOUR: Record<string, string> = { B: "Y", Y: "G", G: "B" };

export const turnsOf = (board: Board) => board.rows.map(({ guess, clue }) => `${guess}:${clue}`);
export const isSolved = (board: Board) => isWon({ turns: turnsOf(board) });
export const isUntouched = (row: Row) => !/[BYG]/.test(row.marks);

/** No more rows can be played. */
export const isFull = (board: Board) => isFinished({ ...board, turns: turnsOf(board) });

/** The last allowed row has been typed, and the player has yet to say that its colours are done. */
export function isColouring(board: Board): boolean {
  return isFull(board) && !isSolved(board) && !!board.rows.at(-1)?.marks.includes("?");
}

export const isOver = (board: Board) => isFull(board) && !isColouring(board);

/** Open tiles are grey until Python has said what the earlier rows force. */
function rowOf(guess: string, marks = "?".repeat([...guess].length)): Row {
  return { guess, marks, clue: marks.replaceAll("?", "B") };
}

export function withTurns(board: Board, played: Pick<GameRecord, "turns" | "colouring">): Board {
  const rows = played.turns.map((turn, at) => {
    const [guess = "", clue = ""] = turn.split(":");
    const open = played.colouring && at === played.turns.length - 1;
    return rowOf(guess, open ? clue.replaceAll("B", "?") : clue);
  });
  return { ...board, rows, draft: NO_DRAFT, rung: nextRung(board) };
}

/** A new row starts the hint ladder again, but the count of words stays once it has been asked. */
function nextRung({ rows, rung }: Board): number {
  return rows.length ? Math.min(rung, RUNG.count) : 0;
}

export function play(board: Board, guess: string, marks?: string): Board {
  if (isFull(board)) return board;
  const rows = [...board.rows, rowOf(guess, marks)];
  return { ...board, rows, draft: NO_DRAFT, rung: nextRung(board) };
}

/**
 * The last letter of a word completes its row. No word is all B, Y and G: those are the colours
 * of the row above, and the only letters that a full board takes.
 */
export function typeLetter(board: Board, letter: string, length: number): Board {
  const guess = board.draft.guess + letter;
  const colours = board.rows.length > 0 && /^[byg]+$/.test(guess);
  if (isFull(board) && !(colours && isColouring(board))) return board;
  if ([...guess].length < length) return { ...board, draft: { ...board.draft, guess } };
  if (!colours) return play(board, guess, board.draft.marks);
  return recolour({ ...board, draft: NO_DRAFT }, board.rows.length - 1, guess.toUpperCase());
}

/** With nothing half-typed, this reopens the last row, which remembers its colours. */
export function eraseLetter(board: Board): Board {
  const reopened = board.draft.guess ? undefined : board.rows.at(-1);
  const { guess, marks } = reopened ?? board.draft;
  const rest = [...guess].slice(0, -1).join("");
  const rows = reopened ? board.rows.slice(0, -1) : board.rows;
  return { ...board, rows, draft: { guess: rest, marks: rest ? marks : undefined } };
}

export function changeRow(board: Board, index: number, change: Partial<Row>): Board {
  const rows = board.rows.map((row, at) => (at === index ? { ...row, ...change } : row));
  return { ...board, rows };
}

export function removeRow(board: Board, index: number): Board {
  return { ...board, rows: board.rows.filter((_, at) => at !== index) };
}

export function recolour(board: Board, index: number, clue: string): Board {
  return changeRow(board, index, { marks: clue, clue });
}

export function tapTile(board: Board, index: number, place: number): Board {
  const row = board.rows[index];
  const colour = NEXT_COLOUR[row?.clue[place] ?? ""];
  if (!row || !colour) return board;
  const paint = (text: string) => text.slice(0, place) + colour + text.slice(place + 1);
  return changeRow(board, index, { marks: paint(row.marks), clue: paint(row.clue) });
}

/** The last row's colours are right as they stand. */
export function confirmColours(board: Board): Board {
  const last = board.rows.at(-1);
  return last ? recolour({ ...board, draft: NO_DRAFT }, board.rows.length - 1, last.clue) : board;
}

/** End the game: the last row, or else this new word, was the answer. */
export function win(board: Board, word?: string): Board {
  const played = word ? play(board, word) : { ...board, draft: NO_DRAFT };
  const last = played.rows.at(-1);
  return last ? recolour(played, played.rows.length - 1, "G".repeat(last.clue.length)) : board;
}
