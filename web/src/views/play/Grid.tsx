import { useState } from "preact/hooks";
import type { CheckedBoard, CheckedPlay } from "../../generated/routes";
import {
  boardsOf,
  draftWord,
  givenRows,
  hasLimit,
  isFull,
  isTyped,
  rowsOn,
  turnsOf,
} from "../../record";
import { EmptyRow, NextRow, useKeys } from "../../typing";
import { Board, count, IconButton, percent } from "../../ui";
import { colourTile, refusal, typistOf } from "./keys";
import { later } from "./parts";
import { board, isHosted, wordLength } from "./state";
import { takeBack } from "./Toolbar";

const ROWS_SHOWN = 6;
/** A tile that is less likely than this to be the host's lie gets no badge. */
const LIE_SHOWN = 0.1;

const GradeNote = later.part("GradeNote");
const RowSheet = later.part("RowSheet");

interface Props {
  /** The tiles to mark with a question mark. */
  doubts: CheckedBoard["corrections"];
  /** What Python says of the board, once the player wants to know. */
  counted?: CheckedPlay;
}

/** The active board's rows, the one being typed, and where there is room, those still to come. */
export function Grid({ doubts, counted }: Props) {
  const open = board.value;
  const [edited, setEdited] = useState<number>();
  const typist = typistOf(open.game.name);
  const field = useKeys(typist);
  const length = wordLength(open);
  const hosted = isHosted(open);
  const several = boardsOf(open.game) > 1;

  const lies = counted?.boards[open.active]?.lies;
  // Boards that the host colours need no taps, so their tabs show them all in full.
  const rows = rowsOn(hosted && several ? [] : turnsOf(open), open.active).map((row, at) => ({
    ...row,
    doubtful: doubts.filter((doubt) => doubt.row === at).map((doubt) => doubt.place),
    notes: lies?.[at]?.map((chance) => (chance >= LIE_SHOWN ? percent(chance) : "")),
  }));
  const typing = !isFull(open);
  const used = rows.length + Number(typing);
  const room = several || !typing ? 0 : Math.min(open.game.maxGuesses, ROWS_SHOWN) - used;
  const spare = Math.max(0, room);

  function before(row: number) {
    const number = row + 1;
    if (!hosted) {
      return <IconButton icon="edit" label={`Edit row ${number}`} onClick={() => setEdited(row)} />;
    }
    if (row < givenRows(open)) return null;
    return (
      <IconButton icon="undo" label={`Take back row ${number}`} onClick={() => takeBack(row)} />
    );
  }

  function after(row: number) {
    if (open.origin === "dealt") return <GradeNote row={row} />;
    const left = row < rows.length - 1 && !several ? counted?.rows[row]?.contenders : undefined;
    if (left === undefined) return null;
    return (
      <span class="row-note">
        {count(left)} <span>left</span>
      </span>
    );
  }

  return (
    <section
      class="grid"
      aria-label={several ? `Board ${open.active + 1}` : "Board"}
      style={{ "--rows": open.origin === "dealt" ? used + spare : used }}
    >
      <Board rows={rows} onTile={hosted ? undefined : colourTile} before={before} after={after}>
        {typing && (
          <NextRow
            {...{ typist, field, length }}
            word={draftWord(open)}
            number={open.rows.length + 1}
            limit={hasLimit(open.game) ? open.game.maxGuesses : undefined}
            refused={refusal.value?.draft === open.draft}
            onTile={
              !hosted && isTyped(open, length)
                ? (place) => colourTile(open.rows.length, place)
                : undefined
            }
          />
        )}
        {Array.from({ length: spare }, (_, row) => (
          <EmptyRow key={row} length={length} />
        ))}
      </Board>
      {edited !== undefined && <RowSheet index={edited} onClose={() => setEdited(undefined)} />}
    </section>
  );
}
