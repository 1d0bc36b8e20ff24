/** Sentences are written of words and letters. Nerdle's players say equations and symbols. */

import { signal } from "@preact/signals";

/** The game on screen hides an equation. */
export const isOfEquations = signal(false);

const TERMS: Record<string, string> = {
  "a word": "an equation",
  "A word": "An equation",
  word: "equation",
  Word: "Equation",
  letter: "symbol",
  Letter: "Symbol",
};
const TERM = new RegExp(`\\b(${Object.keys(TERMS).join("|")})(?=s?\\b)`, "g");

/** One of our own sentences in the terms of the game on screen. It is not for the player's text. */
export function inTerms(text: string): string {
  return isOfEquations.value ? text.replace(TERM, (term) => TERMS[term] ?? term) : text;
}

/** The same for each sentence in a reply of Python's. Its other strings have no spaces. */
export function allInTerms<T>(reply: T): T {
  if (!isOfEquations.value || !reply) return reply;
  return JSON.parse(JSON.stringify(reply), (_, part) =>
    typeof part === "string" && part.includes(" ") ? inTerms(part) : part,
  );
}
