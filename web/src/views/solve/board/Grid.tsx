import { useState } from "preact/hooks";
import { onDemand } from "../../../app/onDemand";
import type { Inspection } from "../../../generated/routes";
import { isFull } from "../../../record";
import { EmptyRow, NextRow, useKeys } from "../../../typing";
import { Board, count, IconButton } from "../../../ui";
import { board, wordLength } from "./state";
import { colourTile, typistOf } from "./typing";

const RowSheet = onDemand(async () => (await import("./RowSheet")).RowSheet);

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
  const typist = typistOf(open.game.name);
  const field = useKeys(typist);
  const length = wordLength(open);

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
        {typing && (
          <NextRow
            typist={typist}
            field={field}
            word={open.draft.guess}
            length={length}
            number={rows.length + 1}
            limit={open.game.maxGuesses}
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

function WordsAfter({ left }: { left?: number }) {
  if (left === undefined) return null;
  return (
    <span class="row-note">
      {count(left)} <span>left</span>
    </span>
  );
}
