/** What the keys and the tiles do to the open board. */

import { signal } from "@preact/signals";
import { keysOf, tilesIn } from "../../app";
import {
  addLetter,
  type Board,
  draftWord,
  eraseLetter,
  isFull,
  isTyped,
  nextBoard,
  play,
  tapTile,
  typeLetter,
} from "../../record";
import type { Typist } from "../../typing";
import { announce, describeTile, inTerms, letters } from "../../ui";
import { board, edit, isHosted, wordLength } from "./state";

/** Why a word was not played. It holds for as long as that word is the draft. */
export const refusal = signal<{ draft: Board["draft"]; text: string } | undefined>(undefined);

/** The keys that were pressed while the host was colouring a guess. They act after it. */
export const waiting = signal<(() => void)[] | undefined>(undefined);

function press(action: () => void): void {
  const queue = waiting.peek();
  if (queue) queue.push(() => press(action));
  else action();
}

function refuse(text: string): void {
  refusal.value = { draft: board.peek().draft, text: inTerms(text) };
}

async function askHost(word: string): Promise<void> {
  const queue: (() => void)[] = [];
  const { id } = board.peek();
  waiting.value = queue;
  try {
    await (await import("./host")).guess(word);
  } catch (error) {
    queue.length = 0;
    if (board.peek().id === id) refuse((error as Error).message);
  }
  waiting.value = undefined;
  if (board.peek().id === id) for (const action of queue) action();
}

/** Play a word. `solves` are the boards whose answer the player has been told that it is. */
export function playWord(word: string, solves?: readonly number[]): void {
  if (waiting.peek() || isFull(board.peek())) return;
  if (!isHosted(board.peek())) edit((open) => play(open, word, solves));
  else {
    edit((open) => ({ ...open, draft: { guess: word } }));
    askHost(word);
  }
}

/** Play the typed word, if it is whole and the player colours it: they have gone on to do so. */
export function playTyped(): void {
  const open = board.peek();
  if (!isHosted(open) && isTyped(open, wordLength(open))) playWord(draftWord(open));
}

function enter(): void {
  const open = board.peek();
  if (isTyped(open, wordLength(open))) playWord(draftWord(open));
  else if (open.draft.guess) refuse("That is too short.");
  else if (open.colouring) edit(nextBoard);
}

export function colourTile(row: number, place: number): void {
  if (row === board.peek().rows.length) playTyped();
  edit((open) => tapTile(open, row, place));
  const { rows, active } = board.peek();
  announce(describeTile(letters(rows[row]?.guess ?? "")[place], rows[row]?.clues[active]?.[place]));
}

/** The tiles in some text, as the open game spells it. */
export const lettersIn = (text: string) => tilesIn(text, board.peek().game.name);

function type(letter: string): void {
  const open = board.peek();
  const keys = keysOf(open.game.name).rows.join("");
  const hasRow = open.rows.length > 0 || isTyped(open, wordLength(open));
  const isColour = hasRow && !isHosted(open) && "byg".includes(letter);
  if (!keys.includes(letter) && !isColour && !/\p{L}/u.test(keys)) return;
  edit(() => (isHosted(open) ? addLetter : typeLetter)(open, letter, wordLength(open)));
}

/** The keys from 1 on colour the tiles of the last row, unless the game has them as tiles. */
export function typistOf(game: string): Typist {
  return {
    game,
    onLetter: (letter) => press(() => type(letter)),
    onErase: () => press(() => edit((open) => eraseLetter(open, !isHosted(open)))),
    onEnter: () => press(enter),
    actionOf(key) {
      const place = "1234567890-".indexOf(key);
      if (place < 0 || place >= wordLength(board.peek()) || isHosted(board.peek()))
        return undefined;
      return () => {
        playTyped();
        colourTile(board.peek().rows.length - 1, place);
      };
    },
  };
}
