import { guessOf, type Rules, sameGame } from "../record";
import { games } from "../store/games";
import { settings } from "../store/settings";
import { letters } from "../ui";
import { gameInfo } from "./game";

const RECENT_GAMES = 10;
/** A word is a habit once it has opened this many of the recent games. */
const HABIT = 3;

/** The opener that the player has named for this language, or else their habit in this game. */
export function usualOpener(game: Rules): string | undefined {
  const { language = game.name, length } = gameInfo(game.name);
  const { opener, openerLanguage } = settings.value;
  const fits = (word: string) =>
    letters(word).length === length && word.startsWith(game.first ?? "");
  if (language === openerLanguage && fits(opener)) return opener;
  const recent = games.value
    .filter((one) => one.player === null && one.origin !== "dealt" && sameGame(one.game, game))
    .slice(0, RECENT_GAMES)
    .map(({ turns }) => guessOf(turns[0] ?? ""))
    .filter(fits);
  const uses = (word: string) => recent.filter((other) => other === word).length;
  return recent.filter((word) => uses(word) >= HABIT).sort((a, b) => uses(b) - uses(a))[0];
}
