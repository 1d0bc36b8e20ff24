/** The board that the player has open, down to the half-typed word. */

import { computed, signal } from "@preact/signals";
import { type Board, fromVersion1, isBoard, isFinished } from "../record";
import { openCollection } from "./collection";
import { today } from "./dates";
import { gameById } from "./games";

const boards = openCollection<{ id: "open"; board: Board }>("board", {
  version: 2,
  upgrade: (old) => ({ ...old, board: fromVersion1(old.board) }),
  valid: ({ board }) => isBoard(board),
});

export const keptBoard = computed(() => boards.get("open")?.board);

export function keepBoard(board: Board): void {
  boards.put({ id: "open", board });
}

/** The id of the game that last left the board, while the page is still saying where it went. */
export const putAway = signal<string | undefined>(undefined);

/** Note the first of these games that `next` takes the place of. Yesterday's win needs no word. */
export function notePutAway(shown: readonly (Board | undefined)[], next: Board): void {
  const left = shown.find((board) => {
    const game = board && board.id !== next.id && gameById(board.id);
    return game && (board.played === today.peek() || !isFinished(game));
  });
  if (left) putAway.value = left.id;
}
