/** The player's own word lists, already cleaned by Python. */

import type { Keys } from "../generated/routes";
import { isObject } from "../record";
import { openCollection } from "./collection";

export interface StoredList {
  id: string;
  name: string;
  length: number;
  alphabet: string;
  /** Words between single spaces, which takes less room than an array. */
  guesses: string;
  /** Empty when every guess can be the answer. */
  answers: string;
  /** One for each answer. */
  weights: number[] | null;
  /** A list may have been stored without them. */
  keys?: Keys;
}

const isText = (value: unknown) => typeof value === "string";
const holdsTexts = (value: unknown) => isObject(value) && Object.values(value).every(isText);

function isKeys(keys: unknown): boolean {
  if (!isObject(keys) || !Array.isArray(keys.rows)) return false;
  return [keys.language, ...keys.rows].every(isText) && [keys.typed, keys.shown].every(holdsTexts);
}

export const wordLists = openCollection<StoredList>("lists", {
  version: 1,
  valid: ({ name, length, alphabet, guesses, answers, weights, keys }) =>
    [name, alphabet, guesses, answers].every(isText) &&
    [3, 4, 5, 6, 7, 8, 9, 10, 11].includes(length as number) &&
    (keys === undefined || isKeys(keys)) &&
    (weights === null || (Array.isArray(weights) && weights.every(Number.isFinite))),
});

/** Two games of one name could not be told apart in the picker. */
export function unusedName(wanted: string, alsoTaken: readonly string[] = []): string {
  const taken = new Set([...alsoTaken, ...wordLists.items.peek().map(({ name }) => name)]);
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
