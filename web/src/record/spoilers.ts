/** The one place that decides what may appear before the player asks for it. */

import { hasDays, isFinished, puzzleOf } from "./facts";
import type { Games, Rules } from "./types";

/** The hint ladder. Each rung gives away more than the one before. */
export const RUNG = { count: 1, check: 2, letter: 3, candidates: 4, best: 5 } as const;

export type Sight =
  /** Help with a board, where the player has asked for `asked` rungs. */
  | { help: keyof typeof RUNG | "openers"; asked: number }
  /** The words of somebody's game, or a day's answer. The date is null if it is not known. */
  | { wordsOf: Rules; date: string | null }
  /** The words of a link whose sender was promised that it warns first. */
  | "sealed";

export interface Viewer {
  /** Null until the player has been asked. */
  help: "hints" | "everything" | null;
  today: string;
  games: Games;
}

export function mayShow(sight: Sight, { help, today, games }: Viewer): boolean {
  if (sight === "sealed") return false;
  if ("help" in sight) {
    if (sight.help === "openers") return help !== "hints" || sight.asked >= RUNG.best;
    return help === "everything" || sight.asked >= RUNG[sight.help];
  }
  if (!hasDays(sight.wordsOf) || (!sight.date && help !== "hints")) return true;
  const date = sight.date ?? today;
  const own = puzzleOf(games, date);
  return own ? isFinished(own) : date < today;
}
