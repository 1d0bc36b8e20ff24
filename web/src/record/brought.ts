/** Games that were played elsewhere, and read from a screenshot or text. */

import { boardOf, type State, save } from "./boards";
import { bringIn, find, type NewGame } from "./changes";
import { boardsOf, inMode, isFinished, NYT, startsWith, usualLimit } from "./facts";
import { isOver, turnsOf, withTurns } from "./rows";
import { cluesOf, guessOf } from "./turns";
import type { Now, Rules } from "./types";

/** What its source does not say is left out. */
export interface Brought {
  turns: readonly string[];
  hard?: boolean;
  day?: string | null;
  answer?: string;
  /** What a share's title says of its game. */
  titled?: { name: string | null; limit: number | null; sequence: boolean };
}

const ENGLISH_LISTS = ["nyt", "original", "scrabble", "common", "everyday", "absurdle"];

/**
 * The game that some turns were played in: the chosen one, unless they have other boards or name
 * one of the NYT's puzzles. Other languages and the player's own lists stay.
 */
export function broughtRules({ turns, day, titled }: Brought, chosen: Rules): Rules {
  if (titled?.name && titled.name !== chosen.name) {
    const first = /^fr\d/.test(titled.name) ? "" : undefined; // Sutom gives the first letter.
    return broughtRules({ turns, titled }, { ...NYT, name: titled.name, first });
  }
  const boards = turns[0] ? cluesOf(turns[0]).length : 1;
  const isEnglish = ENGLISH_LISTS.includes(chosen.name);
  const stays = boards === boardsOf(chosen) && !(day && isEnglish && boards === 1);
  const name = !isEnglish ? chosen.name : boards > 1 ? "everyday" : NYT.name;
  const other = { name, maxGuesses: usualLimit(boards), boards: boards > 1 ? boards : undefined };
  const rules = inMode({ hard: false, ...(stays ? chosen : other), added: undefined }, "normal");
  const limit =
    rules.name === NYT.name && boards === 1 ? NYT.maxGuesses : (titled?.limit ?? rules.maxGuesses);
  const first = rules.first === undefined ? undefined : [...(turns[0] ?? "")][0];
  const sequence = titled?.sequence || rules.sequence;
  return {
    ...rules,
    ...(sequence && { sequence }),
    first,
    maxGuesses: Math.max(limit, turns.length),
  };
}

/** A brought game as a new record. A day that it does not name is in doubt. */
export function broughtGame(brought: Brought, chosen: Rules, today: string): NewGame {
  const { turns, day, answer } = brought;
  const game = broughtRules(brought, chosen);
  return { game, origin: "brought", turns, answer, day, maybeDay: day ? undefined : today };
}

/** Bring a game onto the board. It goes on from the open game if it can, and else opens beside it. */
export function bringOnto({ games, board }: State, brought: Brought, now: Now): State {
  const game = broughtGame(brought, board.game, now.today);
  const { turns, hard, day } = brought;
  const words = turnsOf(board).map(guessOf);
  const isOwn = board.player === null && board.origin !== "dealt" && !isOver(board);
  const fits = boardsOf(game.game) === boardsOf(board.game) && (!day || day === board.day);
  // A finished game on an empty board may be of any day.
  const goesOn = words.length
    ? startsWith(turns.map(guessOf), words)
    : !isFinished({ ...game, turns });
  if (isOwn && fits && goesOn) {
    const stated = hard !== undefined && hard !== board.game.hard;
    const rules = stated ? inMode(board.game, hard ? "hard" : "normal") : board.game;
    return save(games, withTurns({ ...board, game: rules }, { turns }), now);
  }
  const added = bringIn(games, game, now, hard);
  const record = find(added.games, added.id);
  return { games: added.games, board: record ? boardOf(record, now.today) : board };
}
