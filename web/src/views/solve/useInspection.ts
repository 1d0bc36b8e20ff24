import { useLayoutEffect } from "preact/hooks";
import { specOf, useCall } from "../../app";
import type { Inspection, PositionRequest } from "../../generated/routes";
import { dateOf, turnsOf } from "../../record";
import { useLast } from "./advice/useAdvice";
import { board, edit } from "./board/state";

interface Reading {
  /** It may be of the board as it was a moment ago. Then `position` is null. */
  inspection?: Inspection;
  /** What to ask Python about, once the colours are settled and some word fits them. */
  position: PositionRequest | null;
  error?: string;
}

/** Have Python read the board, and give the open tiles the colours that it finds. */
export function useInspection(): Reading {
  const open = board.value;
  const game = specOf(open.game, dateOf(open));
  const rows = open.rows.map(({ guess, marks }) => ({ guess, marks }));
  const { value, error } = useCall("solve.inspect", { game, rows });
  const settled = value?.rows.every(({ clue }, index) => clue === open.rows[index]?.clue);

  useLayoutEffect(() => {
    if (!value || settled || board.peek().rows !== open.rows) return;
    const coloured = open.rows.map((row, at) => ({
      ...row,
      clue: value.rows[at]?.clue ?? row.clue,
    }));
    edit((now) => ({ ...now, rows: coloured }));
  });

  const last = useLast(value, !error);
  return {
    inspection: rows.length && last?.rows.length ? last : undefined,
    position: settled && !value?.fault ? { game, turns: turnsOf(open) } : null,
    error,
  };
}
