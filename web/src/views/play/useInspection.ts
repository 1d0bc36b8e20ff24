import { useLayoutEffect } from "preact/hooks";
import { useCall, useLast } from "../../app";
import type { CheckedPlay } from "../../generated/routes";
import { fill, isSolved, markedTurns, same } from "../../record";
import { board, note, type Position, positionOf } from "./state";

export interface Reading {
  /** It may be of the board as it was a moment ago. Then `position` is null. */
  inspection?: CheckedPlay;
  /** What to ask Python about, once the colours are settled and some word fits them. */
  position: Position | null;
  error?: string;
}

/** Have Python read the board: it colours the open tiles, and says whether the game is won. */
export function useInspection(): Reading {
  const open = board.value;
  const position = positionOf(open);
  const request = open.order ? null : { ...position, turns: markedTurns(open) };
  const { value, error } = useCall("play.inspect", request);
  const settled =
    !!value &&
    same(
      value.rows.map(({ turn }) => turn),
      position.turns,
    );

  useLayoutEffect(() => {
    const now = board.peek();
    if (!value || now.rows !== open.rows) return;
    if (!settled) note(fill(now, value.rows[position.turns.length - 1]?.turn ?? ""));
    else if (value.won !== isSolved(now)) note({ ...now, won: value.won });
  });

  const last = useLast(value && { id: open.id, value }, !error);
  const isOurs = last?.id === open.id && last.value.rows.length > 0 && open.rows.length > 0;
  return {
    inspection: isOurs ? last.value : undefined,
    position: settled && !value.boards.some(({ fault }) => fault) ? position : null,
    error,
  };
}
