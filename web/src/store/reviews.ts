/** The figures that are kept of each game's review, and whether they still hold. */

import { computed } from "@preact/signals";
import { dateOf, type GameRecord, hasDays, noteReview, type ReviewSummary } from "../record";
import { knownAnswers } from "./answers";
import { changeGames, gameById } from "./games";
import { settings } from "./settings";

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);

/** Each past answer of the player's: the day after which it counts, and a hash. */
const hashes = computed(() => {
  const answers = knownAnswers.value;
  const days = new Map(answers.map((one) => [one.word + one.date, one.date ?? one.added ?? ""]));
  return [...days].map(([text, day]) => ({ day, hash: hashOf(text) }));
});

/** Changes when the past answers or the price of a loss that a game's review goes by do. */
function basisOf(game: GameRecord): string {
  return answersBasis(game) + (settings.value.guardStreak ? " streak" : "");
}

function answersBasis(game: GameRecord): string {
  if (!hasDays(game.game) || !settings.value.useHistory) return "none";
  const date = dateOf(game);
  const sum = hashes.value.reduce((total, { day, hash }) => (day < date ? total + hash : total), 0);
  return sum.toString(36);
}

export function saveReview(id: string, summary: ReviewSummary): void {
  const game = gameById(id);
  if (game) changeGames((all) => noteReview(all, id, { ...summary, basis: basisOf(game) }));
}

/** A game's figures, unless they were worked out from other past answers than today's. */
export function currentReview(game: GameRecord): ReviewSummary | undefined {
  return game.review?.turns && game.review.basis === basisOf(game) ? game.review : undefined;
}
