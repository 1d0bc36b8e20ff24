/** Turns as text: "crane:BYBBG", or on several boards "crane:BYBBG,-,?,GBBBB". */

/** In place of a clue: the board was solved earlier. */
export const SOLVED = "-";
/** In place of a clue: the board is not shown yet. In place of a colour: the tile is open. */
export const OPEN = "?";

export const WORD = /^[\p{L}\p{M}\d+*/=-]{3,11}$/u;
export const CLUE = /^[BYG]{3,11}$/;

export const guessOf = (turn: string) => turn.slice(0, turn.indexOf(":"));

/** A turn's clue on each board. */
export const cluesOf = (turn: string) => turn.slice(turn.indexOf(":") + 1).split(",");

export const isGreen = (clue: string | undefined) => /^G+$/.test(clue ?? "");

/** Whether a board has colours for a turn. */
export const isShown = (clue: string | undefined) => CLUE.test(clue ?? "");

export function isTurn(turn: unknown): turn is string {
  if (typeof turn !== "string" || !WORD.test(guessOf(turn))) return false;
  return cluesOf(turn).every((clue) => isShown(clue) || clue === SOLVED || clue === OPEN);
}

/** The turns in a link. Commas stand between them, and also between the clues of one. */
export function splitTurns(text: string): string[] {
  const parts = text.normalize().match(/[^,\s]+/g) ?? [];
  return parts.length ? parts.join().split(/,(?!(?:[BYG]+|[-?])(?:,|$))/i) : [];
}

/** One board's rows. */
export function rowsOn(turns: readonly string[], board: number) {
  return turns
    .map((turn) => ({ guess: guessOf(turn), clue: cluesOf(turn)[board] ?? SOLVED }))
    .filter(({ clue }) => isShown(clue));
}

/**
 * Rows that have a clue for every board, as turns. A board has no clues after its green row. In a
 * sequence, it has none until the boards before it are solved.
 */
export function turnsFrom(
  rows: readonly { guess: string; clues: readonly string[] }[],
  sequence = false,
): string[] {
  const boards = rows[0]?.clues ?? [];
  if (boards.length === 1) return rows.map(({ guess, clues }) => `${guess}:${clues}`);
  const solvedAt = boards.map((_, board) => rows.findIndex(({ clues }) => isGreen(clues[board])));
  const playing = solvedAt.indexOf(-1);
  const played = playing < 0 ? rows.slice(0, Math.max(...solvedAt) + 1) : rows;
  return played.map(({ guess, clues }, row) => {
    const shown = solvedAt.map((last, board) => {
      if (sequence && playing >= 0 && board > playing) return OPEN;
      return last >= 0 && row > last ? SOLVED : clues[board];
    });
    return `${guess}:${shown}`;
  });
}
