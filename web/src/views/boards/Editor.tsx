/** Mending a game: its words, and its colours on some or all of the boards. */

import { tilesIn } from "../../app";
import { Board, letters, WordField } from "../../ui";
import { colourAfter, heightOf, painted, swap, type Table, withClue } from "./turns";

interface Props {
  table: Table;
  onChange: (table: Table) => void;
}

/** The words of a table as tiles. The fields keep them as typed, for the sake of phones' keyboards. */
export function spelled(table: Table, game: string): Table {
  return { ...table, words: table.words.map((word) => tilesIn(word, game).join("")) };
}

/** The first word that is too short or too long for its clues, or -1. */
export function unfinished({ words, clues }: Table): number {
  const played = words.slice(0, Math.max(...clues.map(heightOf)));
  return played.findIndex((word) => letters(word).length !== clues[0]?.[0]?.length);
}

export function WordFields({ table, onChange }: Props) {
  return (
    <div class="boards-words">
      {table.words.map((word, turn) => (
        <WordField
          key={turn}
          label={`Word ${turn + 1}`}
          value={word}
          onInput={(text) => onChange({ ...table, words: swap(table.words, turn, text) })}
        />
      ))}
    </div>
  );
}

interface BoardProps extends Props {
  game: string;
  board: number;
  /** The places of the tiles to mark in a row. */
  doubtful?: (turn: number) => readonly number[] | undefined;
}

export function BoardEditor({ table, onChange, game, board, doubtful }: BoardProps) {
  const clues = table.clues[board] ?? [];
  const { words } = spelled(table, game);
  const rows = clues
    .slice(0, heightOf(clues))
    .map((clue, turn) => ({ guess: words[turn] ?? "", clue, doubtful: doubtful?.(turn) }));

  function tap(turn: number, place: number) {
    const clue = clues[turn] ?? "";
    onChange(withClue(table, board, turn, painted(clue, place, colourAfter(clue[place]))));
  }

  return <Board rows={rows} onTile={tap} />;
}
