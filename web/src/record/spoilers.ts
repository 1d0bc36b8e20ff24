/** The one place that decides what may appear before the player asks for it. */

import { hasDays, isFinished, puzzleOf } from "./facts";
import type { Games, Help, Rules } from "./types";

export type Sight =
  /** Help with a board. On a game that Serai dealt, all help waits to be asked for. */
  | { help: Help | "openers"; asked: readonly Help[]; dealt?: boolean }
  /** The words of somebody's game, or a day's answer. The date is null if it is not known. */
  | { wordsOf: Rules; date: string | null }
  /** The words of a link whose sender was promised that it warns first. */
  | "sealed";

export interface Viewer {
  /** Null until the player has chosen. */
  help: "hints" | "everything" | null;
  today: string;
  games: Games;
}

export function mayShow(sight: Sight, { help, today, games }: Viewer): boolean {
  if (sight === "sealed") return false;
  if ("help" in sight) {
    const { asked, dealt } = sight;
    if (sight.help === "openers") return asked.includes("best") || (!dealt && help !== "hints");
    const goesWithout = sight.help === "count" || sight.help === "words" || sight.help === "best";
    if (goesWithout && help === "everything" && !dealt) return true;
    return asked.includes(sight.help) || (sight.help === "count" && asked.length > 0);
  }
  if (!hasDays(sight.wordsOf) || (!sight.date && help !== "hints")) return true;
  const date = sight.date ?? today;
  const own = puzzleOf(games, date);
  return own ? isFinished(own) : date < today;
}
