/** Games and boards that an earlier release stored, in today's form. */

import { hasDays, SOMEONE } from "./facts";
import { isObject, isRules } from "./formats";
import { cluesOf, isGreen, isShown, SOLVED } from "./turns";

type Data = Record<string, unknown>;

export function upgradeRecord(old: Data, version: number): unknown {
  const record = version < 2 ? fromVersion1(old) : old;
  return record && withPendingGuess(record);
}

export function upgradeBoard(old: unknown, version: number): unknown {
  const board = isObject(old) && (version < 2 ? fromVersion1(old) : old);
  if (!board || !Array.isArray(board.rows) || !isObject(board.draft)) return undefined;
  const { rung, rows, draft, ...rest } = board;
  const isOpen = `${rows.at(-1)?.marks}`.includes("?");
  return {
    ...rest,
    rows: rows.map((row) => ({ guess: row?.guess, marks: [row?.marks], clues: [row?.clue] })),
    draft: { guess: draft.guess, marks: draft.marks && [draft.marks] },
    colouring: (isOpen && isRules(rest.game) && rows.length >= rest.game.maxGuesses) || undefined,
    active: 0,
    asked: ["count", "count", "letter", "words", "best"].slice(0, Number(rung)),
  };
}

/** Version 1's `date` was the puzzle's day only if its `kind` was "daily". */
function fromVersion1({ kind, date, ...rest }: Data): Data | undefined {
  if (kind !== "daily" && kind !== "practice" && kind !== "link") return undefined;
  return {
    ...rest,
    day: kind === "daily" && isRules(rest.game) && hasDays(rest.game) ? date : null,
    started: date,
    player: kind === "link" ? SOMEONE : null,
    origin: kind === "link" ? "link" : "typed",
  };
}

/** Version 2 kept a half-coloured guess on several boards apart from the turns. */
function withPendingGuess(record: Data): Data {
  const { pending, ...extra } = isObject(record.extra) ? record.extra : {};
  const { turns } = record;
  if (!isObject(pending) || !Array.isArray(pending.marks) || !Array.isArray(turns)) return record;
  const before = turns.length ? cluesOf(`${turns.at(-1)}`) : [];
  const clues = pending.marks.map((marks, at) => {
    const isSolved = before[at] && (isGreen(before[at]) || !isShown(before[at]));
    return isSolved ? SOLVED : `${marks}`.replaceAll("?", "B");
  });
  return { ...record, extra, turns: [...turns, `${pending.guess}:${clues}`], colouring: true };
}
