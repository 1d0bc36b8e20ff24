/** Games that Serai deals: what is asked for, and how a deal travels in a link. */

import { EMPTY } from "./boards";
import { counts, dateOf, isFinished } from "./facts";
import { withTurns } from "./rows";
import { seal, unseal } from "./seal";
import { isTurn, splitTurns } from "./turns";
import type { Board, Deal, GameRecord, Games, Now, Order, Rules } from "./types";

/** The drill of the costliest guesses goes round this many turns. */
const TURNS_DRILLED = 10;

/** A board that waits for Python to deal it. */
export function ordered(game: Rules, order: Order, deal: Deal, now: Now, date = now.today): Board {
  const facts = { id: now.newId(), game, day: null, started: date, player: null };
  return { ...facts, ...EMPTY, origin: "dealt", played: now.today, order, extra: deal };
}

interface Dealt {
  game: Rules;
  secret: readonly string[];
  turns: readonly string[];
  task?: string;
  remembers?: boolean;
}

/** The ordered board, once it is dealt. What was typed meanwhile stays. */
export function dealt(board: Board, { game, secret, turns, task, remembers }: Dealt): Board {
  const extra = { ...board.extra, given: turns.length, task: board.extra?.task ?? task, remembers };
  const ready = { ...board, game, secret, extra, order: undefined };
  return { ...withTurns(ready, { turns }), draft: board.draft };
}

/** The unfinished game that was dealt from a link, if the player has begun it. */
export const begunFrom = (games: Games, source: string) =>
  games.find((game) => game.extra?.source === source && !game.deleted && !isFinished(game));

export function packDeal({ secret = [], turns = [] }: Order): string {
  return seal(`${turns};${secret}`);
}

/** Undefined if the link was cut short. */
export function unpackDeal(packed: string): Order | undefined {
  const [given = "", secret] = unseal(packed).split(";");
  const turns = splitTurns(given);
  if (secret === undefined || !turns.every(isTurn)) return undefined;
  return { secret: secret ? secret.split(",") : undefined, turns };
}

export interface CostlyTurn {
  record: GameRecord;
  index: number;
  date: string;
  /** Names the turn in the games that are dealt from it. */
  source: string;
}

/**
 * The turn of the player's own that is most worth another try: the next costliest after the one
 * that was `last` dealt, or else the costliest of those tried least. Openers have their own drill.
 */
export function costliestTurn(games: Games, last?: string): CostlyTurn | undefined {
  const ranked = games
    .filter(counts)
    .flatMap((record) =>
      (record.review?.turns ?? []).map(({ shortfall }, index) => ({ record, index, shortfall })),
    )
    .filter(
      ({ record, index, shortfall }) => shortfall > 0 && index && index < record.game.maxGuesses,
    )
    .sort((a, b) => b.shortfall - a.shortfall)
    .slice(0, TURNS_DRILLED)
    .map(({ record, index }) => ({
      record,
      index,
      date: dateOf(record),
      source: `${record.id}:${index}`,
    }));
  const before = ranked.findIndex(({ source }) => source === last);
  if (before >= 0) return ranked[(before + 1) % ranked.length];
  const tries = ({ source }: CostlyTurn) => games.filter(({ extra }) => extra?.source === source);
  return ranked.sort((a, b) => tries(a).length - tries(b).length)[0];
}
