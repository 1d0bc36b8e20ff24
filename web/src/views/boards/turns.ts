/** The turns of several boards, and a guess that is being coloured. These functions are pure. */

import { cluesOf, guessOf, isObject } from "../../record";

const SOLVED = "-";
const NEXT_COLOUR: Record<string, string> = { B: "Y", Y: "G", G: "B" };

export const isGreen = (clue: string | undefined) => /^G+$/.test(clue ?? "");
export const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);

/** One board's rows, up to the one that solved it. */
export function rowsOf(turns: readonly string[], board: number) {
  const rows = turns.map((turn) => ({
    guess: guessOf(turn),
    clue: cluesOf(turn)[board] ?? SOLVED,
  }));
  return rows.filter(({ clue }) => clue !== SOLVED);
}

export function answerOn(turns: readonly string[], board: number): string | undefined {
  return rowsOf(turns, board).find(({ clue }) => isGreen(clue))?.guess;
}

export function unsolved(turns: readonly string[], count: number): number[] {
  return upTo(count).filter((board) => !answerOn(turns, board));
}

/** A game as it is edited. A board has a clue for every word, even after the one that solved it. */
export interface Table {
  words: readonly string[];
  /** By board, and then by turn. */
  clues: readonly (readonly string[])[];
}

/** A board that has fewer clues than there are words gets grey ones. */
export function tableOf(words: readonly string[], clues: Table["clues"]): Table {
  const grey = "B".repeat(clues[0]?.[0]?.length ?? 0);
  return { words, clues: clues.map((own) => words.map((_, turn) => own[turn] ?? grey)) };
}

export function tableOfTurns(turns: readonly string[], count: number): Table {
  const clues = upTo(count).map((board) => rowsOf(turns, board).map(({ clue }) => clue));
  return tableOf(turns.map(guessOf), clues);
}

/** How many rows of a board count: none does after a win. */
export function heightOf(clues: readonly string[]): number {
  return clues.findIndex(isGreen) + 1 || clues.length;
}

export function turnsOf({ words, clues }: Table): string[] {
  const heights = clues.map(heightOf);
  return words.slice(0, Math.max(...heights)).map((word, turn) => {
    const shown = clues.map((own, board) => (turn < (heights[board] ?? 0) ? own[turn] : SOLVED));
    return `${word}:${shown.join(",")}`;
  });
}

export function withClue(table: Table, board: number, turn: number, clue: string): Table {
  return { ...table, clues: swap(table.clues, board, swap(table.clues[board] ?? [], turn, clue)) };
}

export function swap<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

export function painted(clue: string, place: number, colour: string): string {
  return swap([...clue], place, colour).join("");
}

export const colourAfter = (colour: string | undefined) => NEXT_COLOUR[colour ?? ""] ?? "B";

/** A guess that joins the turns once every unsolved board has its colours. */
export interface Pending {
  guess: string;
  /** For each board the colours that the player chose, with ? for each tile left alone. */
  marks: readonly string[];
  /** The boards whose colours the player has confirmed. */
  done: readonly number[];
  /** The board that is being coloured. */
  board: number;
}

export function isPending(value: unknown, count: number): value is Pending {
  if (!isObject(value) || typeof value.guess !== "string") return false;
  const { guess, marks, done, board } = value;
  const form = new RegExp(`^[BYG?]{${[...guess].length}}$`);
  const fits = Array.isArray(marks) && marks.length === count && marks.every((m) => form.test(m));
  return fits && /^[\p{L}\p{M}]+$/u.test(guess) && Array.isArray(done) && Number.isInteger(board);
}

/** The guess starts out green on the boards that it is known to solve. */
export function pendingOf(guess: string, count: number, solves: readonly number[] = []): Pending {
  const marks = upTo(count).map((b) => (solves.includes(b) ? "G" : "?").repeat([...guess].length));
  return { guess, marks, done: [], board: 0 };
}

/** The board to colour: the one that was chosen, or the next that is still in play. */
export function activeBoard({ board }: Pending, open: readonly number[]): number {
  return open.find((other) => other >= board) ?? open[0] ?? 0;
}

/** Open tiles take the colours that the earlier rows force, and are grey until those are known. */
export function shownClue(marks: string, forced = ""): string {
  return marks.replace(/\?/g, (_, place: number) => forced[place] ?? "B");
}

/** The state after the active board's colours are confirmed. The last board completes the turn. */
export function confirmed(turns: readonly string[], pending: Pending, clue: string) {
  const open = unsolved(turns, pending.marks.length);
  const board = activeBoard(pending, open);
  const [marks, done] = [swap(pending.marks, board, clue), [...pending.done, board]];
  const waiting = open.filter((other) => !done.includes(other));
  if (waiting.length) {
    const next = activeBoard({ ...pending, board }, waiting);
    return { turns, pending: { ...pending, marks, done, board: next } };
  }
  const clues = marks.map((own, other) => (open.includes(other) ? shownClue(own) : SOLVED));
  return { turns: [...turns, `${pending.guess}:${clues.join(",")}`], pending: undefined };
}
