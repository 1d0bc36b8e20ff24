/** Advice in plain words. */

import type { Inspection, ShownAdvice, Suggestion } from "../../../generated/routes";
import { count, percent, plural } from "../../../ui";

export function wordsLeft({ remaining, likely }: Inspection): string {
  if (likely === remaining) return `${plural(remaining, "word")} left`;
  return `${count(likely)} likely, ${count(remaining - likely)} unlikely`;
}

/** What to expect of a guess. Where the guesses may run out, that is the chance to win. */
export function outlook(guess: Suggestion, opening: boolean, guessesLeft: number): string {
  const expected = guess.expected_guesses;
  if (expected === null) return `Leaves at most ${plural(guess.largest_cell, "word")}`;
  if (guessesLeft === 1) return `The last guess: ${winChance(guess)} chance to win`;
  if (guess.is_candidate && expected < 1.35) {
    return expected === 1 ? "The only word that fits" : "Probably the answer";
  }
  const near = Math.round(expected);
  const usual =
    Math.abs(expected - near) < 0.35 ? [near] : [Math.floor(expected), Math.ceil(expected)];
  if (Math.max(...usual) > guessesLeft) return `${winChance(guess)} chance to win`;
  return `Usually done in ${usual.join(" or ")}${opening ? "" : " more"}`;
}

export function winChance({ win_chance }: Suggestion): string {
  return percent(win_chance ?? 0);
}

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
  if (safer >= 0.005 || (safer > 0 && saved <= 0))
    return `Best of all: wins ${percent(safer)} more`;
  if (saved <= 0) return "Best of all words";
  return `Best of all: saves ${saved < 0.005 ? "<0.01" : saved.toFixed(2)}`;
}

/** A warning when a guess may lose the game. Only a proof can say that nothing would avoid it. */
export function risk(guess: Suggestion, remaining: number, proven: boolean): string | undefined {
  const chance = guess.win_chance ?? 1;
  if (chance > 0.98) return undefined;
  if (guess.total === null)
    return `This game may be lost: the chance to win is ${percent(chance)}.`;
  const wins = `${count(Math.round(chance * remaining))} of ${count(remaining)}`;
  return proven
    ? `No guess makes a win certain. This gives the best chance: ${wins}.`
    : `This game may be lost. From this guess, a win has been found for ${wins} words.`;
}

/** Whether the first guess is proven best: of all words, or of the familiar ones. */
export const isProven = ({ proven, settled, best_of_all }: ShownAdvice) =>
  proven || (settled && !!best_of_all);

/** Exactly what the search has shown. */
export function proofScope(advice: ShownAdvice): string {
  const { proven, proven_over, settled, remaining } = advice;
  const partial = proven_over !== null && proven_over < remaining;
  const over = partial ? ` over the ${plural(proven_over, "likeliest word")}` : "";
  if (proven) return `Proven${over}: no allowed guess does better.`;
  if (isProven(advice)) return `Proven${over}: only unfamiliar words do better.`;
  return settled
    ? "The best found."
    : "The best found so far. A longer search may find a better one.";
}
