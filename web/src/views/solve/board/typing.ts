/** What the keys do to the open board. */

import { tilesIn } from "../../../app";
import { eraseLetter, tapTile, typeLetter } from "../../../record";
import type { Typist } from "../../../typing";
import { announce, describeTile, letters } from "../../../ui";
import { board, edit, wordLength } from "./state";

/** The tiles in some text, as the open game spells it. */
export function lettersIn(text: string): string[] {
  return tilesIn(text, board.peek().game.name);
}

export function colourTile(row: number, place: number): void {
  edit((open) => tapTile(open, row, place));
  const { guess = "", clue = "" } = board.peek().rows[row] ?? {};
  announce(describeTile(letters(guess)[place], clue[place]));
}

/** The keys from 1 on colour the tiles of the last row. */
export function typistOf(game: string): Typist {
  return {
    game,
    onLetter: (letter) => edit((open) => typeLetter(open, letter, wordLength(open))),
    onErase: () => edit(eraseLetter),
    actionOf(key) {
      const place = "1234567890-".indexOf(key);
      if (place < 0 || place >= wordLength(board.peek())) return undefined;
      return () => colourTile(board.peek().rows.length - 1, place);
    },
  };
}
