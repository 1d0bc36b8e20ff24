/** The board that the player has open, down to the half-typed word. */

import { computed } from "@preact/signals";
import { type Board, isBoard } from "../record";
import { upgradeBoard } from "../record/upgrades";
import { openCollection } from "./collection";

const boards = openCollection<{ id: "open"; board: Board }>("board", {
  version: 3,
  upgrade: (old, version) => ({ ...old, board: upgradeBoard(old.board, version) }),
  valid: ({ board }) => isBoard(board),
});

export const keptBoard = computed(() => boards.get("open")?.board);

export function keepBoard(board: Board): void {
  boards.put({ id: "open", board });
}
