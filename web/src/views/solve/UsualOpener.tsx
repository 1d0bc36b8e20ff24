import { usualOpener } from "../../app/usualOpener";
import { play } from "../../record";
import { Button, Word } from "../../ui";
import { board, edit } from "./board/state";

export function UsualOpener() {
  const word = usualOpener(board.value.game);
  if (!word) return null;
  return (
    <Button onClick={() => edit((open) => play(open, word))}>
      Your usual <Word>{word}</Word>
    </Button>
  );
}
