import { href, navigate } from "../../app";
import { usualOpener } from "../../app/usualOpener";
import { type Brought, bringOnto, isOver } from "../../record";
import { gameById } from "../../store/games";
import { Button, Word } from "../../ui";
import { Importer } from "../import";
import { playWord } from "./keys";
import { act, board, picking } from "./state";

/** The ways to begin, besides typing. A pasted game is taken on any board. */
export function WaysIn() {
  const { game, rows, origin, draft } = board.value;
  const isEmpty = !rows.length && !draft.guess && origin !== "dealt";
  const opener = isEmpty && usualOpener(game);
  const deal = () => {
    picking.value = "dealt";
  };
  return (
    <div class="ways-in">
      {opener && (
        <Button onClick={() => playWord(opener)}>
          Your usual <Word>{opener}</Word>
        </Button>
      )}
      <Importer game={game} button={isEmpty} onImport={bringIn} />
      {isEmpty && <Button onClick={deal}>Practise</Button>}
    </div>
  );
}

/** A finished game has nothing left to play, so it goes to its review. */
function bringIn(brought: Brought): void {
  act((state, now) => bringOnto(state, brought, now));
  const { id } = board.peek();
  if (isOver(board.peek()) && gameById(id)) navigate(href("review", { id }));
}
