import { engine } from "../../engine";
import type { GameRead, GameSpec } from "../../generated/routes";
import { type Brought, MAX_GUESSES } from "../../record";
import { type Turn, turnText } from "../../ui";
import { decode } from "./decode";
import type { Source } from "./types";

export interface Read extends GameRead {
  picture?: ImageData;
}

/** Have the solver read a source. It fails with a message for the player. */
export async function read(source: Source, game: GameSpec, signal: AbortSignal): Promise<Read> {
  const picture = typeof source === "string" ? undefined : await decode(source);
  const found = await (picture
    ? readPicture(picture, game, signal)
    : readText(source, game, signal));
  if (found.reading.turns.length > MAX_GUESSES) {
    throw new Error(`There are more than ${MAX_GUESSES} rows here. Give just one game.`);
  }
  return { ...found, picture };
}

function readPicture({ data, width, height }: ImageData, game: GameSpec, signal: AbortSignal) {
  const pixels = new Uint8Array(data.buffer);
  return engine.call("read.screenshot", { game, pixels, width, height }, { signal });
}

async function readText(source: Source, game: GameSpec, signal: AbortSignal) {
  const data = new Uint8Array(await new Blob([source]).arrayBuffer());
  return engine.call("read.text", { game, data }, { signal });
}

/** The rows that make up the game: none counts after a win. */
export function untilWon<Row extends Turn>(rows: readonly Row[]): Row[] {
  const win = rows.findIndex(({ clue }) => /^G+$/.test(clue));
  return rows.slice(0, win < 0 ? undefined : win + 1);
}

export function imported({ reading, date }: Read, rows: readonly Turn[]): Brought {
  // Share text has a star or lacks one. A screenshot and plain rows don't tell the mode.
  const hard = reading.hard || (reading.number === null ? undefined : false);
  return { turns: untilWon(rows).map(turnText), hard, day: date };
}

/** What was read, as rows to edit. */
export function rowsOf({ reading }: Read) {
  return reading.turns.map((turn) => ({ ...turn, guess: turn.guess ?? "" }));
}

/** Rows that the player typed out in full need no second look. */
export function isPlain(found: Read): boolean {
  const rows = rowsOf(found);
  const whole = untilWon(rows).length === rows.length && rows.every((row) => row.guess);
  return whole && !found.picture && found.reading.notes.length === 0;
}
