/** The ways into Practice. */

import { gameToParams, href } from "../../app";

type Rules = Parameters<typeof gameToParams>[0];

export type Drill = "costliest" | "second" | "trap" | "opener" | "clues" | "past-answers";

/** `opener` is the player's usual one for "second", and the one to try for "opener". */
export function drillLink(drill: Drill, opener?: string): string {
  return href("practice", { drill, opener });
}

/** A game to be played on, from just before one of its turns, counted from 0. */
export function retryLink(
  played: { game: Rules; date?: string | null; turns: readonly string[]; answer?: string | null },
  index: number,
): string {
  const answer = played.answer ?? played.turns.at(-1)?.match(/^(.+):G+$/)?.[1];
  return href("practice", {
    ...gameToParams(played.game),
    date: played.date ?? undefined,
    deal: seal(`${answer ?? ""};${played.turns.slice(0, index).join(" ")}`),
  });
}

function seal(text: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(`${text}.`)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
