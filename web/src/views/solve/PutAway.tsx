import { gameInfo, gameLink } from "../../app";
import { isFinished } from "../../record";
import { putAway } from "../../store/board";
import { today } from "../../store/dates";
import { gameById } from "../../store/games";
import { day, Notice } from "../../ui";
import { board } from "./board/state";

/** Says where the game that was on the board has gone. */
export function PutAway() {
  const game = gameById(putAway.value ?? "");
  if (!game || game.id === board.value.id) return null;
  const puzzle =
    game.day === today.value ? "Today’s puzzle" : game.day && `The puzzle of ${day(game.day)}`;
  const name = puzzle || `The last board (${gameInfo(game.game.name).title})`;
  return (
    <Notice>
      {name} is kept {isFinished(game) ? "in Review" : "with the unfinished games"}.{" "}
      <a href={gameLink(game)}>Open it</a>
    </Notice>
  );
}
