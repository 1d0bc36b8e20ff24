/** Reviews of the games that are kept on this device. */

import { goesOn, specOf } from "../../app";
import type { GameSummary, ReviewRequest } from "../../generated/routes";
import { type GameRecord, isWon } from "../../record";
import type { Played } from "./links";

export function gradeRequest(played: Played, familiar = true): ReviewRequest {
  const { game, date, turns, answer, sender } = played;
  const spec = specOf(game, date);
  return {
    game: {
      ...spec,
      goes_on: goesOn(played),
      known: sender?.known,
      ...(sender && {
        guard_streak: sender.guardStreak,
        remember_answers: sender.remembers !== false,
      }),
    },
    guesses: played.words ?? turns,
    answer,
    familiar,
  };
}

/** A game's kept review, unless it is from before there were scores. */
export function summaryOf({ review }: GameRecord): GameSummary | undefined {
  if (!review?.turns || review.skill === undefined || review.luck_score === undefined) return;
  return { ...review, skill: review.skill, luck_score: review.luck_score, turns: review.turns };
}

/** The guesses that a game took, if it was won within its limit. */
export function scoreOf(played: Pick<Played, "game" | "turns" | "won">): number | undefined {
  const { game, turns } = played;
  return isWon(played) && turns.length <= game.maxGuesses ? turns.length : undefined;
}
