/** A game in a link, and the ways into its review. */

import { gameFromParams, gameToParams, href, navigate } from "../../app";
import { address } from "../../app/router";
import { dateOf, type GameRecord, isDay, MAX_GUESSES, SOMEONE, TURN } from "../../record";
import { today } from "../../store/dates";
import { bringInGame } from "../../store/games";
import { shows } from "../../store/spoilers";

/** What a review needs of a game. `date` is the day whose past answers it goes by. */
export type Played = Pick<GameRecord, "game" | "turns" | "answer"> & { date: string };

export function playedOf(record: GameRecord): Played {
  return { game: record.game, date: dateOf(record), turns: record.turns, answer: record.answer };
}

export const reviewLink = (id: string) => href("review", { id });

export function playedFromParams(params: URLSearchParams): Played | undefined {
  const sealed = params.get("sealed");
  const [text = "", answer] = (sealed ? unseal(sealed) : (params.get("turns") ?? "")).split(";");
  const turns = text.split(",");
  if (turns.length > MAX_GUESSES || !turns.every((turn) => TURN.test(turn))) return undefined;
  const date = params.get("date");
  return { game: gameFromParams(params), date: isDay(date) ? date : today.value, turns, answer };
}

/** A link whose words can't be read off it in a chat. The last dot shows that it is whole. */
export function sealedLink({ game, date, turns, answer }: Played): string {
  const bytes = new TextEncoder().encode(`${turns.join()}${answer ? `;${answer}` : ""}.`);
  const base64 = btoa(String.fromCharCode(...bytes));
  const sealed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return href("review", { ...gameToParams(game), date, sealed });
}

function unseal(sealed: string): string {
  try {
    const binary = atob(sealed.replaceAll("-", "+").replaceAll("_", "/"));
    const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    return text.endsWith(".") ? text.slice(0, -1) : "";
  } catch {
    return "";
  }
}

/** Whether the words of the game at this address may be shown: they spoil nothing, or were asked for. */
export function isRevealed({ game, date }: Played, saved?: GameRecord): boolean {
  const { state, params } = address.value;
  if (saved?.player === null || (state as { own?: boolean } | null)?.own) return true;
  if (params.has("sealed")) return shows("sealed");
  return shows({ wordsOf: game, date: saved || params.has("date") ? date : null });
}

const ASKED = { own: true };

export function reveal(played: Played, saved?: GameRecord): void {
  navigate(saved ? reviewLink(saved.id) : sealedLink(played), { replace: true, state: ASKED });
}

/** Keep a link's game as a friend's, and go on to the kept game's review. */
export function keep({ date, ...played }: Played): void {
  const id = bringInGame({ ...played, origin: "link", player: SOMEONE, started: date });
  navigate(reviewLink(id), { replace: true, state: ASKED });
}
