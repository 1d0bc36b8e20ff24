/** From an address to the board that it stands for. Merely looking at a board changes no game. */

import { device } from "../../app";
import { address } from "../../app/router";
import { type Board, current } from "../../record";
import { keepBoard, keptBoard } from "../../store/board";
import { allRecords, gameById } from "../../store/games";
import { toast } from "../../ui";
import { board, closePicker, leaveLink, show } from "./state";

function enter(wanted: Board | undefined): void {
  const kept = keptBoard.peek();
  const next = current(allRecords.peek(), wanted ?? kept, device());
  if (wanted && (wanted.origin !== "link" || gameById(wanted.id))) keepBoard(next);
  show(next, board.peek(), kept);
  leaveLink();
}

/** Open the address's board, and then call `done`. Most visits have no link to read. */
export function arrive(done: () => void): void {
  const at = address.peek();
  if (at.view === "solve" && !`${at.params}`) {
    enter(undefined);
    return void done();
  }
  import("./links").then(
    ({ boardAt }) => {
      if (address.peek() !== at) return;
      closePicker();
      enter(boardAt(at));
      done();
    },
    () => toast("Part of the page could not be downloaded. Check the connection, and reload."),
  );
}
