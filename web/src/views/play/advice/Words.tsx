import { useState } from "preact/hooks";
import { href, useCall, useLast, Waiting } from "../../../app";
import type { WordOfBoard } from "../../../generated/routes";
import { Button, count, day, inTerms, MaskedWord, percent, Word } from "../../../ui";
import { board, type Position } from "../state";

const FIRST_PAGE = 24;
const PAGE = 120;

interface Props {
  position: Position | null;
  onPick: (word: string) => void;
}

/** The words that fit the active board, likeliest first. */
export function Words({ position, onPick }: Props) {
  const [limit, setLimit] = useState(FIRST_PAGE);
  const call = useCall("play.words", position && { ...position, board: board.value.active, limit });
  const found = useLast(call.value, !call.error);
  if (!found) return <Waiting call={call} label={inTerms("Listing the words")} />;

  const { words, equal_weights, answers_known_to } = found;
  const more = found.remaining - words.length;
  const list = (label: string, some: readonly WordOfBoard[]) => (
    <ul class="candidates plain-list" aria-label={label} inert={!position}>
      {some.map(({ word, chance, past_answer, offensive }) => (
        <li key={word}>
          <MaskedWord word={word} offensive={offensive}>
            <button type="button" onClick={() => onPick(word)}>
              <Word>{word}</Word>{" "}
              <span class="muted">
                {!equal_weights && percent(chance)}
                {past_answer && " · used"}
              </span>
            </button>
          </MaskedWord>
        </li>
      ))}
    </ul>
  );
  const unlikely = words.filter((word) => !word.likely);
  return (
    <div class="stack">
      {list(inTerms("Likely words"), words.slice(0, words.length - unlikely.length))}
      {unlikely.length > 0 && <h3 class="eyebrow">Unlikely</h3>}
      {unlikely.length > 0 && list(inTerms("Unlikely words"), unlikely)}
      {more > 0 && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          Show {count(Math.min(more, PAGE))} more
        </Button>
      )}
      {answers_known_to && (
        <p class="muted small">
          “Used” marks a <a href={href("history")}>past answer</a>. They are known to{" "}
          {day(answers_known_to)}.
        </p>
      )}
    </div>
  );
}
