/** The turns of the player's own games that are most worth another try. */

import { counts, type GameRecord, type Games } from "../../record";

/** The drill goes round this many turns. */
const TURNS_DRILLED = 10;

export interface CostlyTurn {
  record: GameRecord;
  index: number;
  shortfall: number;
  /** Names the turn in the records of the games that were dealt from it. */
  source: string;
}

/** Those tried least often come first, and then the costliest. Openers have a drill of their own. */
export function costliestTurns(games: Games): CostlyTurn[] {
  const tries = ({ source }: CostlyTurn) =>
    games.filter(({ extra }) => extra?.source === source).length;
  return games
    .filter(counts)
    .flatMap((record) =>
      (record.review?.turns ?? []).map(({ shortfall }, index) => ({
        record,
        index,
        shortfall,
        source: `${record.id}:${index}`,
      })),
    )
    .filter(({ shortfall }) => shortfall > 0)
    .filter(({ record, index }) => index > 0 && index < record.game.maxGuesses)
    .sort((a, b) => b.shortfall - a.shortfall)
    .slice(0, TURNS_DRILLED)
    .sort((a, b) => tries(a) - tries(b));
}
