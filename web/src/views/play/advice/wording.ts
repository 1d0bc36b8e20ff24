/** Advice in plain words. */

import type { CheckedBoard, Suggestion } from "../../../generated/routes";
import { inTerms } from "../../../ui";
import { percent, plural } from "../../../ui/format";

/** The one count of a position: its likely words. The list of words has the rest. */
export function wordsLeft({ remaining, contenders: likely }: CheckedBoard): string {
  return likely === remaining ? `${plural(remaining, "word")} left` : plural(likely, "likely word");
}

/** What to expect of a guess. Where the guesses may run out, that is the chance to win. */
export function outlook(
  guess: Suggestion,
  remaining: number,
  opening: boolean,
  guessesLeft: number,
): string {
  const expected = guess.expected_guesses;
  const more = opening ? "" : " more";
  if (remaining === 1 && guess.is_candidate) return inTerms("The only word that fits");
  if (expected === null) return `Leaves at most ${plural(guess.largest_cell, "word")}`;
  if (guessesLeft === 1) return `The last guess: ${winChance(guess)} chance to win`;
  if (guess.is_candidate && expected < 1.35) return "Probably the answer";
  const near = Math.round(expected);
  const usual =
    Math.abs(expected - near) < 0.35 ? [near] : [Math.floor(expected), Math.ceil(expected)];
  if (Math.max(...usual) > guessesLeft) return `${winChance(guess)} chance to win`;
  return `Usually done in ${usual.join(" or ")}${more}`;
}

export function winChance({ win_chance }: Suggestion): string {
  return percent(win_chance ?? 0);
}
