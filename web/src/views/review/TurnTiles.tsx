import { isShown } from "../../record";
import { Tiles, type Turn, Word } from "../../ui";

/** A turn as tiles. On several boards it is the word, over each board's colours. */
export function TurnTiles({ guess, clue, size }: Turn & { size?: "medium" }) {
  const clues = clue.split(",");
  if (clues.length === 1) return <Tiles guess={guess} clue={clue} size={size} />;
  return (
    <span class="review-boards">
      <Word>{guess}</Word>
      <span>
        {clues.map((own, board) => isShown(own) && <Tiles key={board} clue={own} size="tiny" />)}
      </span>
    </span>
  );
}
