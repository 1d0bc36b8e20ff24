/** The table of openers as columns, and the orders that it can stand in. */

import { tilesIn } from "../../../app";
import type { OpenerTable, Suggestion } from "../../../generated/routes";
import { count } from "../../../ui";

export interface Column {
  /** Its name in links and in downloads. */
  key: string;
  title: string;
  /** 1 if the lowest value is the best, and -1 if the highest is. */
  sign: 1 | -1;
  value(row: number): number | undefined;
  text(row: number): string;
  /** A row's place, if the values alone don't give it. */
  place?(row: number): number | undefined;
}

export interface Ranking {
  /** Rows, best first. */
  order: number[];
  /** For each row, its place from 1. Equals share a place, and a row without a value has 0. */
  places: Int32Array;
}

export function columnsOf(table: OpenerTable): Column[] {
  const measure = (
    key: "entropy" | "largest_cell" | "cells",
    write: (value: number) => string,
  ) => ({
    key,
    value: (row: number) => table[key][row],
    text: (row: number) => write(table[key][row] ?? 0),
  });
  return [
    ...(table.searched.length ? [guessesColumn(table)] : []),
    { ...measure("entropy", (bits) => bits.toFixed(3)), title: "Bits", sign: -1 },
    { ...measure("largest_cell", count), title: "Largest", sign: 1 },
    { ...measure("cells", count), title: "Groups", sign: -1 },
  ];
}

function guessesColumn({ words, searched }: OpenerTable): Column {
  const byWord = new Map(searched.map(({ word }, index) => [word, index + 1]));
  const place = (row: number) => byWord.get(words[row] ?? "");
  const at = (row: number) => searched[(place(row) ?? 0) - 1];
  const risky = riskyOpeners(searched);
  return {
    key: "expected_guesses",
    title: "Guesses",
    sign: 1,
    value: (row) => at(row)?.expected_guesses ?? undefined,
    text: (row) => (risky.has(words[row] ?? "") ? "†" : "") + expectedGuesses(at(row)),
    place,
  };
}

/** The openers that stand below a slower one, because they lose more games. */
export function riskyOpeners(ranked: readonly Suggestion[]): Set<string> {
  const risky = new Set<string>();
  ranked.forEach(({ word, expected_guesses, win_chance }, place) => {
    const isSlowerButSafer = (other: Suggestion) =>
      Number(other.expected_guesses) > Number(expected_guesses) &&
      Number(other.win_chance) > Number(win_chance);
    if (ranked.slice(0, place).some(isSlowerButSafer)) risky.add(word);
  });
  return risky;
}

/** An estimate is marked with a tilde. */
export function expectedGuesses(guess: Suggestion | undefined, digits = 3): string {
  if (!guess?.expected_guesses) return "";
  return (guess.exact ? "" : "~") + guess.expected_guesses.toFixed(digits);
}

/** Rank by a column. Ties, and the words that it has no value for, go by their bits. */
export function rank({ words, entropy }: OpenerTable, column: Column): Ranking {
  const unknown = Number.MAX_VALUE;
  const measure = column.place ?? column.value;
  const scores = words.map((_, row) => column.sign * (measure(row) ?? column.sign * unknown));
  const score = (row: number) => scores[row] ?? unknown;
  const order = [...words.keys()].sort(
    (a, b) => score(a) - score(b) || (entropy[b] ?? 0) - (entropy[a] ?? 0),
  );
  const places = new Int32Array(words.length);
  let place = 0;
  order.forEach((row, index) => {
    if (score(row) !== score(order[index - 1] ?? -1)) place = index + 1;
    if (score(row) !== unknown) places[row] = place;
  });
  return { order, places };
}

/** A test of words against typed letters, in which ? and _ stand for any one letter. */
export function matcher(search: string, game: string): (word: string) => boolean {
  const runs = search.replace(/\s/g, "").split(/[^\p{L}\p{M}]/u);
  const pattern = new RegExp(runs.map((run) => tilesIn(run, game).join("")).join("."), "u");
  return (word) => pattern.test(word);
}
