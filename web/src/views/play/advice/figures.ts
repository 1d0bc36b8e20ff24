/** Advice in figures, for the player who asks for detail. */

import type { Advice, Suggestion } from "../../../generated/routes";
import { count, percent, plural } from "../../../ui/format";
import { winChance } from "./wording";

/** A suggestion's own figures. */
export function figures(guess: Suggestion, strategy: string, guessesLeft: number): string {
  const { expected_guesses, entropy, largest_cell, cells } = guess;
  if (expected_guesses !== null) {
    if (guessesLeft === 1) return `wins ${winChance(guess)}`;
    return `${expected_guesses.toFixed(2)} guesses · wins ${winChance(guess)}`;
  }
  const bits = `${entropy.toFixed(3)} bits`;
  if (strategy === "entropy") return `${bits} · ${plural(cells, "group")}`;
  return `${plural(cells, "group")} · largest ${count(largest_cell)}`;
}

export function advantage(better: Suggestion, than: Suggestion): string {
  const safer = (better.win_chance ?? 0) - (than.win_chance ?? 0);
  const saved = (than.expected_guesses ?? 0) - (better.expected_guesses ?? 0);
  if (safer >= 0.005 || (safer > 0 && saved <= 0)) return `Rarer word: wins ${percent(safer)} more`;
  if (saved <= 0) return "Rarer word";
  return `Rarer word: saves ${saved < 0.005 ? "<0.01" : saved.toFixed(2)}`;
}

/** Whether the first guess is proven best: of all words, or of the familiar ones. */
export const isProven = ({ proven, settled, best_of_all }: Advice) =>
  proven || (settled && !!best_of_all);

/** Exactly what the search has shown. */
export function proofScope(advice: Advice): string {
  const { proven, proven_over, settled, remaining } = advice;
  const partial = proven_over !== null && proven_over < remaining;
  const over = partial ? ` over the ${plural(proven_over, "likeliest word")}` : "";
  if (proven) return `Proven best${over}: no allowed guess does better.`;
  if (isProven(advice)) return `Proven best${over}: only unfamiliar words do better.`;
  return settled
    ? "The best found."
    : "The best found so far. A longer search may find a better one.";
}
