/** Reviews of the games that are kept on this device. */

import { specOf } from "../../app";
import type { GameSummary, ReviewRequest } from "../../generated/routes";
import { type GameRecord, isWon } from "../../record";
import { settings } from "../../store/settings";
import type { Played } from "./links";

export function gradeRequest(played: Played, familiar = true): ReviewRequest {
  const { game, date, turns, answer, sender } = played;
  return {
    game: { ...specOf(game, date), known: sender?.known },
    guesses: turns,
    answer,
    familiar,
    guard_streak: sender?.guardStreak ?? settings.value.guardStreak,
  };
}

/** A game's kept review, unless it is from before there were scores. */
export function summaryOf({ review }: GameRecord): GameSummary | undefined {
  if (!review?.turns || review.skill === undefined || review.luck_score === undefined) return;
  return { ...review, skill: review.skill, luck_score: review.luck_score, turns: review.turns };
}

/** The guesses that a game took, if it was won within its limit. */
export function scoreOf({ game, turns }: Pick<Played, "game" | "turns">): number | undefined {
  const won = isWon({ turns }) && turns.length <= game.maxGuesses;
  return won ? turns.length : undefined;
}
