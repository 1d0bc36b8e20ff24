import { useState } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import type { Judgement, PositionRequest } from "../../../generated/routes";
import { play } from "../../../record";
import { Button, percent, Word, WordField } from "../../../ui";
import { irregularity } from "../board/Problems";
import { board, edit, wordLength } from "../board/state";
import { lettersIn } from "../board/typing";

const GRADES = {
  best: "is as good as any guess found.",
  good: "is a good guess.",
  fair: "is a fair guess.",
  poor: "is a weak guess.",
};

/** A verdict on a word that the player has in mind. It never names a better one. */
export function WordCheck({ position }: { position: PositionRequest | null }) {
  const [text, setText] = useState("");
  const typed = lettersIn(text);
  const guess = typed.join("");
  const complete = typed.length >= wordLength(board.value);
  const call = useCall("solve.judge", complete && position ? { ...position, guess } : null);
  return (
    <div class="stack">
      <WordField label="Is my word a good guess?" value={text} onInput={setText} />
      <div class="verdict" aria-live="polite">
        {call.value ? (
          <>
            <Verdict guess={guess} judgement={call.value} />
            <Button onClick={() => edit((open) => play(open, guess))}>Play it</Button>
          </>
        ) : (
          <Waiting call={call} label="Weighing it" />
        )}
      </div>
    </div>
  );
}

function Verdict({ guess, judgement }: { guess: string; judgement: Judgement }) {
  const { grade, cost, risk } = judgement.verdict;
  const irregular = irregularity(judgement.check);
  if (irregular) {
    return (
      <p>
        <Word>{guess}</Word> {irregular}
      </p>
    );
  }
  return (
    <p>
      <Word>{guess}</Word> {GRADES[grade]}{" "}
      <span class="muted">
        {cost > 0.005 && `The best one saves about ${cost.toFixed(2)} guesses. `}
        {risk >= 0.005 && `It adds ${percent(risk)} to the chance of losing. `}
      </span>
    </p>
  );
}
