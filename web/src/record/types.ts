/** What the page knows of a game. */

import type { GameSummary } from "../generated/routes";

export interface Rules {
  /** A built-in game, or the id of one of the player's word lists. */
  name: string;
  hard: boolean;
  /** Every guess must fit all the clues. `hard` is then true as well. */
  strict?: boolean;
  maxGuesses: number;
  /** Left out for one board. */
  boards?: number;
  /** Words that the player has added to this game, because its list lacks the real answer. */
  added?: readonly string[];
}

/** Typed beside the real game, brought in, opened from a link, or dealt by Serai. */
export type Origin = "typed" | "brought" | "link" | "dealt";

/** What is kept of a review. Those of version 1 have only the first three figures. */
export interface ReviewSummary extends Partial<GameSummary> {
  par: number;
  cost: number;
  luck: number;
  /** Stands for the past answers that the review knew. */
  basis?: string;
}

export interface GameRecord {
  id: string;
  game: Rules;
  /** The puzzle's date, if that is a fact. */
  day: string | null;
  /** A day that it may be the puzzle of. The page asks, until the player has said. */
  maybeDay?: string;
  /** The day on which it was begun or brought in. */
  started: string;
  /** A friend's name, or null for the owner of the device. */
  player: string | null;
  origin: Origin;
  /** As "crane:BYBBG", or on several boards "crane:BYBBG,-,GBBBB". */
  turns: readonly string[];
  /** The last allowed row is still being coloured, so the game is not lost yet. */
  colouring?: boolean;
  /** The answer of a game that was not won, once the player has seen it. */
  answer?: string;
  /** A dealt game's hidden words, one for each board. */
  secret?: readonly string[];
  /** Why the clues and the answer can't all be right, in the solver's words. */
  clash?: string;
  review?: ReviewSummary;
  /** Whatever else the view that plays this game needs to go on with it. It must be JSON. */
  extra?: Record<string, unknown>;
  /** The day on which it was deleted. It can be restored for a while. */
  deleted?: string;
}

/** Every record, the deleted ones too. A change gives a new array, and keeps untouched records. */
export type Games = readonly GameRecord[];

/** What a pure function needs from outside. */
export interface Now {
  today: string;
  newId(): string;
}

export interface Row {
  guess: string;
  /** The colours that the player chose, with ? for each tile that they have left alone. */
  marks: string;
  /** The colours shown: the marks, and elsewhere what the earlier rows force. */
  clue: string;
}

/** A game as it stands in Solve. It has a record, with the same id, from its first row on. */
export interface Board
  extends Pick<GameRecord, "id" | "game" | "day" | "started" | "player" | "origin"> {
  rows: readonly Row[];
  /** The row being typed. One that Backspace reopened keeps its marks. */
  draft: { guess: string; marks?: string };
  /** How many rungs of the hint ladder have been climbed. */
  rung: number;
  /** The day on which it was last played. On any later day it is put away. */
  played: string;
  /** A link may name a strategy, which then stands in for the player's own. */
  strategy?: string;
  /** A link's words could spoil a puzzle, and the player has not asked to see them. */
  hidden?: boolean;
  /** The player opened it although its word list is gone. */
  listMissing?: boolean;
}
