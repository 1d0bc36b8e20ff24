import { useEffect, useRef, useState } from "preact/hooks";
import type { Inspection } from "../../../generated/routes";
import { isFull } from "../../../record";
import { Board, count, IconButton, letters, Tile, upper } from "../../../ui";
import { RowSheet } from "./RowSheet";
import { board, wordLength } from "./state";
import { colourTile, FILLER, useKeys, useTextField } from "./typing";

interface Props {
  /** The tiles to mark with a question mark. */
  doubts: Inspection["fixes"];
  /** The words left after each row, once the player wants to know. */
  counts?: readonly number[];
}

/** The played rows, the one being typed, and where there is room, those still to come. */
export function Grid({ doubts, counts }: Props) {
  const open = board.value;
  const [edited, setEdited] = useState<number>();
  const field = useRef<HTMLInputElement>(null);
  useKeys(field);

  const rows = open.rows.map((row, index) => ({
    ...row,
    doubtful: doubts.filter((doubt) => doubt.row === index).map((doubt) => doubt.place),
  }));
  const typing = !isFull(open);
  const spare = Math.max(0, Math.min(open.game.maxGuesses, 6) - rows.length - Number(typing));
  const size = { "--rows": rows.length + Number(typing) };
  return (
    <section class="grid" aria-label="Board" style={size}>
      <Board
        rows={rows}
        onTile={colourTile}
        before={(row) => (
          <IconButton icon="edit" label={`Edit row ${row + 1}`} onClick={() => setEdited(row)} />
        )}
        after={(row) => <WordsAfter left={counts?.[row]} />}
      >
        {typing && <NextRow field={field} />}
        {Array.from({ length: spare }, (_, row) => (
          <div key={row} class="board-row spare">
            <Letters word="" />
          </div>
        ))}
      </Board>
      {edited !== undefined && <RowSheet index={edited} onClose={() => setEdited(undefined)} />}
    </section>
  );
}

function WordsAfter({ left }: { left?: number }) {
  if (left === undefined) return null;
  return (
    <span class="row-note">
      {count(left)} <span>left</span>
    </span>
  );
}

function NextRow({ field }: { field: { current: HTMLInputElement | null } }) {
  const { rows, draft, game } = board.value;
  const handlers = useTextField();
  const typed = draft.guess && `. So far: ${letters(upper(draft.guess)).join(" ")}`;

  useEffect(() => {
    if (draft.guess) field.current?.scrollIntoView({ block: "nearest" });
  }, [draft.guess]);

  return (
    <div class="board-row next">
      <Letters word={draft.guess} />
      <span class="board-side row-note" aria-hidden="true">
        {rows.length + 1}/{game.maxGuesses}
      </span>
      <input
        ref={field}
        data-rows
        aria-label={`Guess ${rows.length + 1} of ${game.maxGuesses}${typed}`}
        defaultValue={FILLER}
        autocapitalize="none"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="done"
        onClick={({ currentTarget }) => currentTarget.setSelectionRange(99, 99)}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(99, 99)}
        {...handlers}
      />
    </div>
  );
}

function Letters({ word }: { word: string }) {
  return (
    <div class="tiles">
      {Array.from({ length: wordLength(board.value) }, (_, place) => (
        <Tile key={place} letter={letters(word)[place]} />
      ))}
    </div>
  );
}
