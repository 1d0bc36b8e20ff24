import { device, gameLink, gameName } from "../../app";
import { isFinished } from "../../record";
import { today } from "../../store/dates";
import { gameById } from "../../store/games";
import { day, Notice } from "../../ui";
import { board, putAway } from "./state";

/** Says where the game that was on the board has gone. */
export function PutAway() {
  const left = putAway.value;
  if (!left || left.id === board.value.id) return null;
  if (!device().hasGame(left.game.name)) {
    const game = gameName(board.value.game);
    return <Notice>The word list of your last game was deleted, so this is {game}.</Notice>;
  }
  const game = gameById(left.id);
  if (!game) return null;
  const puzzle =
    game.day === today.value ? "Today’s puzzle" : game.day && `The puzzle of ${day(game.day)}`;
  return (
    <Notice>
      {puzzle || `Your last game of ${gameName(game.game)}`} is kept{" "}
      {isFinished(game) ? "in Review" : "with the unfinished games"}.{" "}
      <a href={gameLink(game)}>Open it</a>
    </Notice>
  );
}
