/** What the page knows of a game. */

import type { GameSummary } from "../generated/routes";

export interface Rules {
  /** A built-in game, or the id of one of the player's word lists. */
  name: string;
  hard: boolean;
  /** Every guess must fit all the clues. `hard` is then true as well. */
  strict?: boolean;
  /** `MAX_GUESSES` in a game that has no limit. */
  maxGuesses: number;
  /** Left out for one board. */
  boards?: number;
  /** The boards are shown one after another. */
  sequence?: boolean;
  /** The first letter, in a game that gives it. It is empty until the player has typed it. */
  first?: string;
  /** Words that the player has added to this game, because its list lacks the real answer. */
  added?: readonly string[];
}

/** Typed beside the real game, brought in alone or with a history, opened from a link, or dealt by Serai. */
export type Origin = "typed" | "brought" | "history" | "link" | "dealt";

/** What is kept of a review. Those of version 1 have only the first three figures. */
export interface ReviewSummary extends Partial<GameSummary> {
  par: number;
  cost: number;
  luck: number;
  /** Stands for the standard and the past answers that the review went by. */
  basis?: string;
}

/** How a game was dealt. */
export interface Deal {
  /** How many of the turns were dealt, and not played. */
  given?: number;
  task?: string;
  drill?: string;
  opener?: string;
  /** Whether an easy or a hard word was asked for. */
  difficulty?: "easy" | "hard";
  /** A drill whose grades expect the player to remember past answers. */
  remembers?: boolean;
  /** The link, or the turn of one of the player's games, that it came from. */
  source?: string;
}

/** What a deal must keep to. Python draws the rest. */
export interface Order {
  seed?: number;
  turns?: readonly string[];
  secret?: readonly string[];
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
  /** The guesses of a lost game from a history. They have no colours until its answer is known. */
  words?: readonly string[];
  /** The last row is still being coloured, so the game is not lost yet. */
  colouring?: boolean;
  /** Whether the game is won, where Python or the player says otherwise than the last row's colours. */
  won?: boolean;
  /** The answers of a game that was not won, between commas, once the player has seen them. */
  answer?: string;
  /** A dealt game's hidden words. */
  secret?: readonly string[];
  /** Why the clues and the answer can't all be right, in the solver's words. */
  clash?: string;
  review?: ReviewSummary;
  /** The guesses that typical players need for its answer; null if the game lacks that word. */
  typical?: number | null;
  /** How it was dealt, or what a shared review went by on its sender's device. */
  extra?: Deal & { sender?: unknown };
  /** The ids that copies of this game had on other devices. */
  aliases?: readonly string[];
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

/** A guess, with its colours on each board. */
export interface Row {
  guess: string;
  /** The colours that the player chose, with ? for each tile that they have left alone. */
  marks: readonly string[];
  /** The colours shown. */
  clues: readonly string[];
}

export type Help = "count" | "letter" | "ending" | "repeat" | "trap" | "words" | "best";

/** A game as it stands in Play. From the player's first row on, it has a record with the same id. */
export interface Board
  extends Omit<
    GameRecord,
    "turns" | "words" | "maybeDay" | "clash" | "review" | "typical" | "aliases" | "deleted"
  > {
  rows: readonly Row[];
  /** The row being typed. One that Backspace reopened keeps its colours. */
  draft: { guess: string; marks?: readonly string[] };
  /** The last row's open tiles take the colours that the earlier rows force. */
  filling?: boolean;
  /** The board that is coloured and hinted at. */
  active: number;
  /** The help that the player has asked for in this turn. */
  asked: readonly Help[];
  /** A deal that Python has yet to make. */
  order?: Order;
  /** The word that the player wants to end on, where the host can be steered. */
  target?: string;
  /** The day on which it was last played. On a later day a real game is put away. */
  played: string;
  /** A link may name a strategy, which then stands in for the player's own. */
  strategy?: string;
  /** A link's words could spoil a puzzle, and the player has not asked to see them. */
  hidden?: boolean;
  /** The player opened it although its word list is gone. */
  listMissing?: boolean;
}
