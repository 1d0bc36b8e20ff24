/** The figures that are kept of each game's review, and whether they still hold. */

import { computed } from "@preact/signals";
import { dateOf, type GameRecord, hasDays, noteReview, type ReviewSummary } from "../record";
import { addedAnswers, playedAnswers } from "./answers";
import { inBackground } from "./collection";
import { changeGames, gameById } from "./games";
import { settings } from "./settings";

/** Raise it when the grading changes, so that the stored reviews are worked out again. */
const GRADING = 2;

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);

/** The player's past answers by the day after which each counts, with a hash of all up to it. */
const hashes = computed(() => {
  const answers = [...playedAnswers.value, ...addedAnswers.value];
  const days = new Map(answers.map((one) => [one.word + one.date, one.date ?? one.added ?? ""]));
  let sum = 0;
  return [...days]
    .sort(([, a], [, b]) => (a < b ? -1 : 1))
    .map(([text, day]) => {
      sum += hashOf(text);
      return { day, sum };
    });
});

/** Changes when the grading, the price of a loss or the answers that a review remembers do. */
function basisOf(game: GameRecord): string {
  const { rememberAnswers, useHistory, guardStreak } = settings.value;
  const remembers = rememberAnswers && useHistory && hasDays(game.game);
  const date = dateOf(game);
  const answers = remembers && (hashes.value.findLast(({ day }) => day < date)?.sum ?? 1);
  return [GRADING, answers ? answers.toString(36) : "", guardStreak && "streak"]
    .filter(Boolean)
    .join();
}

export function saveReview(id: string, summary: ReviewSummary): void {
  const game = gameById(id);
  if (!game) return;
  // Browsers allow about 5 MB, so a figure keeps only the digits that anything shows.
  const short = (_: string, value: unknown) =>
    typeof value === "number" ? +value.toFixed(3) : value;
  const review = JSON.parse(JSON.stringify({ ...summary, basis: basisOf(game) }, short));
  inBackground(() => changeGames((all) => noteReview(all, id, review)));
}

/** A game's figures, unless they were worked out by another standard than today's. */
export function currentReview(game: GameRecord): ReviewSummary | undefined {
  return game.review?.turns && game.review.basis === basisOf(game) ? game.review : undefined;
}
