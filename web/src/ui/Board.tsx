import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { letters } from "./format";
import { describeTile, Tile, Tiles, type Turn } from "./Tile";
import { inTerms } from "./terms";

export interface BoardRow extends Turn {
  /** The places of tiles to mark with a question mark. */
  doubtful?: readonly number[];
  /** A small figure on each tile. */
  notes?: readonly string[];
}

interface Props {
  rows: readonly BoardRow[];
  /** With this, tiles are buttons. Without it, the board is only to look at. */
  onTile?: (row: number, place: number) => void;
  /** What stands to the left and to the right of a row. */
  before?: (row: number) => ComponentChildren;
  after?: (row: number) => ComponentChildren;
  /** More rows, under the played ones. */
  children?: ComponentChildren;
}

const STEPS: Record<string, readonly [rows: number, places: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export function Board({ rows, onTile, before, after, children }: Props) {
  // The tiles are one stop for the Tab key; the arrow keys move among them.
  const [stop, setStop] = useState<readonly [number, number]>([Number.POSITIVE_INFINITY, 0]);
  const stopRow = Math.min(stop[0], rows.length - 1);
  const stopPlace = Math.min(stop[1], (rows[stopRow]?.clue.length ?? 1) - 1);

  function move(event: KeyboardEvent, row: number, place: number) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const board = (event.currentTarget as HTMLElement).closest(".board");
    board?.querySelector<HTMLElement>(`[data-at="${row + step[0]},${place + step[1]}"]`)?.focus();
  }

  function buttons({ guess, clue, doubtful, notes }: BoardRow, row: number) {
    return letters(clue).map((colour, place) => {
      const letter = letters(guess)[place];
      const doubt = doubtful?.includes(place);
      const label = `Row ${row + 1}, ${inTerms("letter")} ${place + 1}, ${describeTile(letter, colour)}`;
      return (
        <button
          key={place}
          type="button"
          data-at={`${row},${place}`}
          tabIndex={row === stopRow && place === stopPlace ? 0 : -1}
          aria-label={
            doubt ? `${label}. Check this tile` : `${label} ${notes?.[place] ?? ""}`.trim()
          }
          onClick={() => onTile?.(row, place)}
          onFocus={() => setStop([row, place])}
          onKeyDown={(event) => move(event, row, place)}
        >
          <Tile letter={letter} colour={colour} note={doubt ? "?" : notes?.[place]} />
        </button>
      );
    });
  }

  return (
    <div class="board">
      {rows.map((turn, row) => (
        <div key={row} class="board-row">
          <div class="board-side">{before?.(row)}</div>
          {onTile ? (
            <div class="tiles">{buttons(turn, row)}</div>
          ) : (
            <Tiles {...turn} size="medium" />
          )}
          <div class="board-side">{after?.(row)}</div>
        </div>
      ))}
      {children}
    </div>
  );
}
