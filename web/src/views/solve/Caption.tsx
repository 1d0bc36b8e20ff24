import { useEffect, useState } from "preact/hooks";
import type { Inspection } from "../../generated/routes";
import { win } from "../../record";
import { games } from "../../store/games";
import { Button, upper } from "../../ui";
import { wordsLeft } from "./advice/wording";
import { board, edit } from "./board/state";

/** Longer than even a slow double tap. */
const WIN_OFFERED_AFTER_MS = 900;

/** The line under the board: what to do next, or how many words are left. */
export function Caption({ inspection }: { inspection?: Inspection }) {
  const { rows } = board.value;
  const last = rows.at(-1);
  if (!last) {
    const isNew = !games.value.length;
    return isNew ? (
      <p class="caption welcome">Type your guesses. Tap tiles to colour them.</p>
    ) : null;
  }
  const mayHaveWon = !/[BY]/.test(last.marks);
  return (
    <div class={mayHaveWon ? "caption offering" : "caption"}>
      <p role="status">
        {inspection ? <strong>{wordsLeft(inspection)}</strong> : "Tap tiles to colour them"}
      </p>
      {mayHaveWon && <ThatWasIt key={rows.length} word={last.guess} />}
    </div>
  );
}

/** A new row can put this where Play was, and it ends the game. So it works only a moment later. */
function ThatWasIt({ word }: { word: string }) {
  const [offered, setOffered] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOffered(true), WIN_OFFERED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button
      kind="quiet"
      icon="check"
      disabled={!offered}
      aria-label={`That was it: ${upper(word)}`}
      onClick={() => edit((open) => win(open))}
    >
      That was it
    </Button>
  );
}
