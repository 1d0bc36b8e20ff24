/** The ways into Practice. */

import { href } from "../../app";
import { answerOf, gameToParams, type Rules } from "../../record";
import { packDeal } from "./deals";

export type Drill = "costliest" | "second" | "trap" | "opener" | "clues" | "past-answers";

/** `opener` is the player's usual one for "second", and the one to try for "opener". */
export function drillLink(drill: Drill, opener?: string, game?: Rules): string {
  return href("practice", { ...(game && gameToParams(game)), drill, opener });
}

export function newWordLink(game: Rules): string {
  return href("practice", { ...gameToParams(game), new: "1" });
}

interface Played {
  game: Rules;
  /** The day whose past answers the coach goes by. */
  date?: string | null;
  turns: readonly string[];
  answer?: string | null;
}

/** A game to be played on from just before one of its turns, counted from 0. It shows no word. */
export function retryLink({ game, date, turns, answer }: Played, index: number): string {
  const secret = answerOf({ game, turns, answer: answer ?? undefined });
  return href("practice", {
    ...gameToParams(game),
    date: date ?? undefined,
    deal: packDeal({ secret, turns: turns.slice(0, index) }),
  });
}
