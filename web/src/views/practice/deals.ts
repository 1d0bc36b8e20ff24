/** What Practice keeps of a dealt game, in a record and in a link. */

import { dateOf, type GameRecord, type Games, isFinished, type Rules, TURN } from "../../record";
import { seal, unseal } from "../../record/seal";

/** How a game was dealt. A record keeps it as its `extra`. */
export type Deal = {
  /** How many of the turns were dealt, and not played. */
  given: number;
  task?: string;
  drill?: string;
  opener?: string;
  /** The link, or the turn of one of the player's games, that it came from. */
  source?: string;
};

/** A dealt game. It has a record, and so an id, from the player's first guess on. */
export interface Dealt extends Deal {
  id?: string;
  game: Rules;
  date: string;
  turns: readonly string[];
  /** Absurdle's host has none. */
  secret?: string;
  /** The answer has been shown: the game was lost, or given up. */
  revealed?: boolean;
}

export const isDealt = ({ origin, game }: GameRecord) => origin === "dealt" && !game.boards;

export const isOver = ({ revealed, game, turns }: Dealt) =>
  !!revealed || isFinished({ game, turns });

export function dealtOf(record: GameRecord): Dealt {
  const { id, game, turns, secret, answer, extra = {} } = record;
  const text = (value: unknown) => (typeof value === "string" ? value : undefined);
  return {
    id,
    game,
    date: dateOf(record),
    turns,
    secret: secret?.[0],
    revealed: !!answer,
    given: Math.min(Number(extra.given) || 0, turns.length),
    task: text(extra.task),
    drill: text(extra.drill),
    opener: text(extra.opener),
    source: text(extra.source),
  };
}

/** The dealt games on one board, in the order in which they were dealt, latest first. */
export function dealtGames(games: Games): Dealt[] {
  return games
    .filter(isDealt)
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .map(dealtOf);
}

interface Packed {
  secret?: string;
  turns: readonly string[];
}

export function packDeal({ secret = "", turns }: Packed): string {
  return seal(`${turns.join()};${secret}`);
}

/** Undefined if the link was cut short. */
export function unpackDeal(packed: string): Packed | undefined {
  const [given, secret] = unseal(packed).split(";");
  const turns = given ? given.split(",") : [];
  if (secret === undefined || !turns.every((turn) => TURN.test(turn))) return undefined;
  return { secret: secret || undefined, turns };
}
