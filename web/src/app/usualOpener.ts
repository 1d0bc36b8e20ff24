import type { Rules } from "../record";
import { games } from "../store/games";
import { settings } from "../store/settings";
import { letters, parseTurn } from "../ui";
import { gameInfo } from "./game";

const RECENT_GAMES = 10;

/** The opener that the player has named or, failing that, has used most of late. */
export function usualOpener(game: Rules): string | undefined {
  const { language, length } = gameInfo(game.name);
  const fits = (word: string) => letters(word).length === length;
  if (fits(settings.value.opener)) return settings.value.opener;
  const recent = games.value
    .filter((other) => other.player === null && other.origin !== "dealt")
    .filter((other) => gameInfo(other.game.name).language === language)
    .map(({ turns }) => parseTurn(turns[0] ?? "").guess)
    .filter(fits)
    .slice(0, RECENT_GAMES);
  const uses = (word: string) => recent.filter((other) => other === word).length;
  return [...recent].sort((a, b) => uses(b) - uses(a))[0];
}
