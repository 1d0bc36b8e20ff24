import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CheckedBoard } from "../../generated/routes";
import {
  type Board,
  boardsInPlay,
  boardsOf,
  draftWord,
  givenRows,
  isFull,
  isTyped,
  nextBoard,
  win,
} from "../../record";
import { Button, inTerms, upper } from "../../ui";
import { wordsLeft } from "./advice/wording";
import { playTyped, refusal } from "./keys";
import { later } from "./parts";
import { board, edit, isHosted, type Position, wordLength } from "./state";

/** Longer than even a slow double tap. */
const WIN_OFFERED_AFTER_MS = 900;

const WordGrade = later.part("WordGrade");

interface Props {
  counted?: CheckedBoard;
  /** The last row has yet to get its colours. */
  awaited: boolean;
  position: Position | null;
}

/** The line under the board: what to do next, or how many words are left. */
export function Caption({ counted, awaited, position }: Props) {
  const open = board.value;
  const [graded, setGraded] = useState<Board["draft"]>();
  const [word, last] = [draftWord(open), open.rows.at(-1)];
  const colours = !isHosted(open);
  const several = boardsOf(open.game) > 1;

  if (refusal.value?.draft === open.draft) {
    return (
      <p class="caption refusal" role="alert">
        {refusal.value.text}
      </p>
    );
  }
  if (isTyped(open, wordLength(open))) {
    if (graded === open.draft) return <WordGrade word={word} position={position} />;
    return (
      <Line text={colours ? "Tap tiles to colour them" : "Press Enter to play it"}>
        <Button
          kind="quiet"
          aria-label={`Is it good: ${upper(word)}`}
          onClick={() => setGraded(open.draft)}
        >
          Is it good?
        </Button>
        {colours && !several && <ThatWasIt key={word} word={word} />}
      </Line>
    );
  }
  if (open.rows.length <= givenRows(open) && !counted) return <Line text={welcome(open)} />;
  const mayHaveWon = colours && last && !/[BY]/.test(last.marks[open.active] ?? "B");
  const isOffered = mayHaveWon && (!several || awaited) && boardsInPlay(open).includes(open.active);
  const ask = several ? `Colour board\u00a0${open.active + 1}` : "Tap tiles to colour them";
  return (
    <Line
      text={
        counted && !(several && !colours) ? (
          <strong>{wordsLeft(counted)}</strong>
        ) : (
          colours && (awaited || !several) && ask
        )
      }
    >
      {isOffered && <ThatWasIt key={`${open.rows.length} ${open.active}`} word={last.guess} />}
      {awaited && (
        <Button kind="primary" onClick={() => edit(nextBoard)}>
          {nextBoard(open).colouring ? "Next board" : isFull(open) && !several ? "Not it" : "Done"}
        </Button>
      )}
    </Line>
  );
}

function welcome(open: Board): string {
  const { extra, origin, game, secret } = open;
  if (game.first === "" && origin !== "dealt") return "Type the letter that your game gives.";
  if (!isHosted(open)) return "Type your guesses, and tap tiles to colour them.";
  if (extra?.task) return inTerms(extra.task);
  if (givenRows(open) && extra?.source) return "Play on from here.";
  if (open.order) return "";
  if (!secret?.length) return "The host dodges your guesses. Corner it in as few as you can.";
  return inTerms(
    `${secret.length > 1 ? `${secret.length} words are` : "A word is"} hidden. Type a guess.`,
  );
}

function Line({ text, children }: { text: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="caption">
      <p role="status">{text}</p>
      {children}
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
  function end() {
    playTyped();
    edit(win);
  }
  return (
    <Button
      kind="quiet"
      icon="check"
      disabled={!offered}
      aria-label={`That was it: ${upper(word)}`}
      onClick={end}
    >
      That was it
    </Button>
  );
}
