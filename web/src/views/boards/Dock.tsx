/** What is under the thumb: the keyboard or, once a word is played, its tiles on one board. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Keyboard, NextRow, type Typist, useKeys } from "../../typing";
import { announce, Button, describeTile, letters, Tile } from "../../ui";
import { eraseLetter, play, typeLetter } from "./play";
import { change, draft, open, wordLength } from "./state";
import {
  activeBoard,
  colourAfter,
  confirmed,
  type Pending,
  painted,
  rowsOf,
  shownClue,
  swap,
  unsolved,
} from "./turns";

export function Typing({ solvedBy }: { solvedBy: (word: string) => number[] }) {
  const now = open.value;
  const typist: Typist = {
    game: now.game.name,
    onLetter: typeLetter,
    onErase: eraseLetter,
    onEnter: () => play(draft.peek(), solvedBy(draft.peek())),
  };
  const field = useKeys(typist);
  const row = { word: draft.value, length: wordLength(now), limit: now.game.maxGuesses };
  const rows = unsolved(now.turns, now.count).flatMap((board) => rowsOf(now.turns, board));
  return (
    <div class="boards-dock">
      <NextRow typist={typist} field={field} number={now.turns.length + 1} {...row} />
      <Keyboard typist={typist} rows={rows} />
    </div>
  );
}

interface Props {
  pending: Pending;
  /** Each board's colours as far as its earlier rows force them. */
  forced?: readonly string[];
}

export function Colouring({ pending, forced }: Props) {
  const { turns, count, game } = open.value;
  const boards = unsolved(turns, count);
  const board = activeBoard(pending, boards);
  const marks = pending.marks[board] ?? "";
  const clue = shownClue(marks, forced?.[board]);
  const word = letters(pending.guess);
  const isLast = boards.every((other) => other === board || pending.done.includes(other));
  /** Where the next typed B, Y or G goes. */
  const cursor = useRef(0);

  const pad = useRef<HTMLElement>(null);

  useEffect(() => announce(`Colour board ${board + 1}`), [board]);
  useLayoutEffect(() => {
    cursor.current = 0;
  }, [board]);

  /** Typing takes the focus from the last button that was used, which Enter would press again. */
  function typed(act: () => void) {
    pad.current?.focus({ preventScroll: true });
    act();
  }

  function paint(place: number, colour: string) {
    const changed = swap(pending.marks, board, painted(marks, place, colour));
    change({ pending: { ...pending, board, marks: changed } });
    announce(describeTile(word[place], colour));
  }

  const confirm = (colours: string) => change(confirmed(turns, pending, colours));

  /** To the board before or, from the first, to the word. */
  function back() {
    const before = boards[boards.indexOf(board) - 1];
    if (before !== undefined) {
      const done = pending.done.filter((other) => other !== before && other !== board);
      return change({ pending: { ...pending, board: before, done } });
    }
    change({ pending: undefined });
    draft.value = pending.guess;
  }

  const tap = (place: number) => paint(place, colourAfter(clue[place]));
  useKeys({
    game: "original",
    onLetter(letter) {
      const colour = { b: "B", y: "Y", g: "G" }[letter];
      if (colour && cursor.current < word.length) typed(() => paint(cursor.current++, colour));
    },
    onErase: () => (cursor.current ? paint(--cursor.current, "B") : back()),
    onEnter: () => confirm(clue),
    actionOf(key) {
      const place = [..."1234567890-"].indexOf(key);
      return place >= 0 && place < word.length ? () => typed(() => tap(place)) : undefined;
    },
  });

  return (
    <section ref={pad} tabIndex={-1} class="boards-dock boards-pad" aria-labelledby="boards-pad">
      <div class="cluster spread">
        <h2 id="boards-pad">
          Board {board + 1} of {count}
        </h2>
        <span class="muted small">
          Guess {turns.length + 1}/{game.maxGuesses}. Tap the tiles.
        </span>
      </div>
      <div class="tiles">
        {word.map((letter, place) => (
          <button
            key={place}
            type="button"
            aria-label={`Letter ${place + 1}, ${describeTile(letter, clue[place])}`}
            onMouseDown={(event) => event.preventDefault()} // Enter then still means the next board.
            onClick={() => tap(place)}
          >
            <Tile letter={letter} colour={clue[place]} />
          </button>
        ))}
      </div>
      <div class="boards-steps">
        <Button kind="quiet" icon="back" onClick={back}>
          Back
        </Button>
        <Button onClick={() => confirm("G".repeat(word.length))}>All green</Button>
        <Button kind="primary" onClick={() => confirm(clue)}>
          {isLast ? "Done" : "Next board"}
        </Button>
      </div>
    </section>
  );
}
