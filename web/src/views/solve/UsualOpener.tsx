import { gameInfo } from "../../app";
import { type Board, play } from "../../record";
import { games } from "../../store/games";
import { settings } from "../../store/settings";
import { Button, letters, parseTurn, Word } from "../../ui";
import { board, edit, wordLength } from "./board/state";

const RECENT_GAMES = 10;

/** The opener that the player has named or, failing that, has used most of late. */
function usualOpener(open: Board): string | undefined {
  const length = wordLength(open);
  const { language } = gameInfo(open.game.name);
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

export function UsualOpener() {
  const word = usualOpener(board.value);
  if (!word) return null;
  return (
    <Button onClick={() => edit((open) => play(open, word))}>
      Your usual <Word>{word}</Word>
    </Button>
  );
}
