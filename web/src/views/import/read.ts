import { engine } from "../../engine";
import type { GameRead, GameSpec } from "../../generated/routes";
import { type Brought, isGreen, MAX_GUESSES, turnsFrom } from "../../record";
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

/** A guess as it was read, with its colours and its doubtful tiles on each board. */
export interface ReadRow {
  guess: string;
  clues: readonly string[];
  doubtful: readonly (readonly number[])[];
}

/** What was read, as rows to edit. A board that has ended gets grey ones. */
export function rowsOf({ reading }: Read): ReadRow[] {
  const boards = reading.boards.length > 1 ? reading.boards : [reading.turns];
  const tallest = boards.reduce((a, b) => (b.length > a.length ? b : a));
  return tallest.map(({ guess, clue }, row) => ({
    guess: guess ?? "",
    clues: boards.map((own) => own[row]?.clue ?? "B".repeat(clue.length)),
    doubtful: boards.map((own) => own[row]?.doubtful ?? []),
  }));
}

/** The rows that make up the game: none counts after a win. */
export function untilWon(rows: readonly ReadRow[]): ReadRow[] {
  const heights = (rows[0]?.clues ?? []).map(
    (_, board) => rows.findIndex(({ clues }) => isGreen(clues[board])) + 1 || rows.length,
  );
  return rows.slice(0, Math.max(0, ...heights));
}

export function imported({ reading, date }: Read, rows: readonly ReadRow[]): Brought {
  // Share text has a star or lacks one. A screenshot and plain rows don't tell the mode.
  const hard = reading.hard || (reading.number === null ? undefined : false);
  const titled = { name: reading.game, limit: reading.limit, sequence: reading.sequence };
  return { turns: turnsFrom(untilWon(rows)), hard, day: date, titled };
}

/** Whether every word and colour was read without a doubt. */
export function isSure(found: Read): boolean {
  const rows = rowsOf(found);
  const whole = rows.every(({ guess, doubtful }) => guess && !doubtful.flat().length);
  return whole && untilWon(rows).length === rows.length && found.reading.notes.length === 0;
}
