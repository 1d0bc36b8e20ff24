import { useState } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import type { Judgement, PositionRequest } from "../../../generated/routes";
import { play } from "../../../record";
import { settings } from "../../../store/settings";
import { Button, Word, WordField } from "../../../ui";
import { irregularity } from "../board/Problems";
import { board, edit, wordLength } from "../board/state";
import { lettersIn } from "../board/typing";

/** A verdict on a word that the player has in mind. It never names a better one. */
export function WordCheck({ position }: { position: PositionRequest | null }) {
  const [text, setText] = useState("");
  const typed = lettersIn(text);
  const guess = typed.join("");
  const complete = typed.length >= wordLength(board.value);
  const guard_streak = settings.value.guardStreak;
  const call = useCall(
    "solve.judge",
    complete && position ? { ...position, guess, guard_streak } : null,
  );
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
  const { grade, text } = judgement.verdict;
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
      <Word>{guess}</Word>: <strong>{grade}.</strong> <span class="muted">{text}</span>
    </p>
  );
}
