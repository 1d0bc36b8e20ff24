/** A game in a link, and the ways into its review. */

import { gameFromParams, gameToParams, href, navigate } from "../../app";
import { address } from "../../app/router";
import {
  dateOf,
  type GameRecord,
  isDay,
  isFinished,
  isTurn,
  MAX_GUESSES,
  SOMEONE,
  splitTurns,
} from "../../record";
import { seal, unseal } from "../../record/seal";
import { today } from "../../store/dates";
import { bringInGame } from "../../store/games";
import { shows } from "../../store/spoilers";

/** What a review needs of a game. `date` is the day whose past answers it goes by. */
export interface Played extends Pick<GameRecord, "game" | "turns" | "words" | "answer" | "won"> {
  date: string;
  sender?: Sender;
}

/** What a shared review went by on its sender's device, so that it is the same on any other. */
export interface Sender {
  /** The past answers, as Python packs them. */
  known?: string;
  guardStreak: boolean;
  /** The sender was graded as remembering past answers. */
  remembers?: boolean;
}

export function playedOf(record: GameRecord): Played {
  const { game, turns, words, answer, won, extra } = record;
  const date = dateOf(record);
  const sender = extra?.sender as (Sender & { date: string }) | undefined;
  return {
    game,
    date,
    turns,
    words,
    answer,
    won,
    sender: sender?.date === date ? sender : undefined,
  };
}

export const reviewLink = (id: string) => href("review", { id });

export function playedFromParams(params: URLSearchParams): Played | undefined {
  const sealed = params.get("sealed");
  const [text = "", answer] = (sealed ? unseal(sealed) : (params.get("turns") ?? "")).split(";");
  const turns = splitTurns(text);
  if (!turns.length || turns.length > MAX_GUESSES || !turns.every(isTurn)) return undefined;
  const date = params.get("date");
  const known = params.get("known") ?? undefined;
  const streak = params.get("streak");
  // A link that does not say is from when every review remembered.
  const remembers = params.get("remember") !== "0";
  return {
    game: gameFromParams(params),
    date: isDay(date) ? date : today.value,
    turns,
    answer,
    sender: streak ? { known, guardStreak: streak === "1", remembers } : undefined,
  };
}

/** A link whose words can't be read off it in a chat. */
export function sealedLink(
  { game, date, turns, answer, sender }: Played,
  allWords = false,
): string {
  const sealed = seal(`${turns.join()}${answer ? `;${answer}` : ""}`);
  return href("review", {
    ...gameToParams(game),
    date,
    all: allWords ? "1" : undefined,
    streak: sender && (sender.guardStreak ? "1" : "0"),
    remember: sender?.remembers === false ? "0" : undefined,
    known: sender?.known,
    sealed,
  });
}

/** Whether the words of the game at this address may be shown: they spoil nothing, or were asked for. */
export function isRevealed({ game, date }: Played, saved?: GameRecord): boolean {
  const { state, params } = address.value;
  if ((state as { own?: boolean } | null)?.own) return true;
  // The review of a game in progress names likely words and best guesses.
  if (saved?.player === null && (isFinished(saved) || shows({ help: "best", asked: [] })))
    return true;
  if (params.has("sealed")) return shows("sealed");
  return shows({ wordsOf: game, date: saved || params.has("date") ? date : null });
}

const ASKED = { own: true };

export function reveal(played: Played, saved?: GameRecord): void {
  const link = saved ? reviewLink(saved.id) : sealedLink(played, address.value.params.has("all"));
  navigate(link, { replace: true, state: ASKED });
}

/** Keep a link's game as a friend's, and go on to the kept game's review. */
export function keep({ date, sender, ...played }: Played): void {
  const extra = sender && { sender: { ...sender, date } };
  const id = bringInGame({ ...played, origin: "link", player: SOMEONE, started: date, extra });
  navigate(reviewLink(id), { replace: true, state: ASKED });
}
