/** Reviews of the games that are kept on this device. */

import { specOf } from "../../app";
import type { Review, ReviewRequest } from "../../generated/routes";
import { isWon } from "../../record";
import { saveReview } from "../../store/reviews";
import type { Played } from "./links";

export function gradeRequest({ game, date, turns, answer }: Played): ReviewRequest {
  return { game: specOf(game, date), guesses: turns, answer };
}

export function saveSummary(id: string, { settled, par, cost, luck }: Review): void {
  if (settled) saveReview(id, { par, cost, luck });
}

/** The guesses that a game took, if it was won within its limit. */
export function scoreOf({ game, turns }: Pick<Played, "game" | "turns">): number | undefined {
  const won = isWon({ turns }) && turns.length <= game.maxGuesses;
  return won ? turns.length : undefined;
}
