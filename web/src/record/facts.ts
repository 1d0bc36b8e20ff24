/** What follows from a record. */

import { cluesOf, guessOf, isGreen, SOLVED } from "./turns";
import type { GameRecord, Games, Rules } from "./types";

export const MAX_GUESSES = 100;

export const NYT: Rules = { name: "nyt", hard: false, maxGuesses: 6 };

/** The player of a game whose link does not say whose it is. */
export const SOMEONE = "A friend";

export type Mode = "normal" | "hard" | "strict";

export function modeOf({ hard, strict }: Rules): Mode {
  return strict ? "strict" : hard ? "hard" : "normal";
}

export function inMode(rules: Rules, mode: Mode): Rules {
  return { ...rules, hard: mode !== "normal", strict: mode === "strict" || undefined };
}

export const boardsOf = (rules: Rules) => rules.boards ?? 1;

export const usualLimit = (boards = 1) => boards + 5;

export const hasLimit = (rules: Rules) => rules.maxGuesses < MAX_GUESSES;

export function sameRules(a: Rules, b: Rules): boolean {
  const details = (rules: Rules) => [
    modeOf(rules),
    rules.maxGuesses,
    rules.added ?? [],
    rules.first,
  ];
  return sameGame(a, b) && same(details(a), details(b));
}

/** The same words on the same number of boards, in whatever mode. */
export function sameGame(a: Rules, b: Rules): boolean {
  const alike = !a.sequence === !b.sequence && (a.first === undefined) === (b.first === undefined);
  return alike && a.name === b.name && boardsOf(a) === boardsOf(b);
}

/** Only the NYT's game has a puzzle for each day. */
export const hasDays = (rules: Rules) => sameGame(rules, NYT);

/** The day whose past answers the advice and the review go by. */
export function dateOf(record: Pick<GameRecord, "day" | "maybeDay" | "started">): string {
  return record.day ?? record.maybeDay ?? record.started;
}

type Played = Pick<
  GameRecord,
  "game" | "turns" | "words" | "colouring" | "won" | "answer" | "secret"
>;

/** The guesses of a game, with or without their colours. */
export const wordsOf = ({ words, turns = [] }: Partial<Played>) => words ?? turns.map(guessOf);

export function isWon({ turns, won }: Pick<Played, "turns" | "won">): boolean {
  const last = turns.at(-1);
  return won ?? (!!last && cluesOf(last).every((clue) => isGreen(clue) || clue === SOLVED));
}

export function isFinished(played: Played): boolean {
  if (played.words || (played.secret && played.answer)) return true; // The second was given up.
  return isWon(played) || (played.turns.length >= played.game.maxGuesses && !played.colouring);
}

/** The answer of a game on one board, if the player has seen it. */
export function answerOf(played: Played): string | undefined {
  if (boardsOf(played.game) > 1 || played.answer?.includes(",")) return undefined;
  return isWon(played) ? guessOf(played.turns.at(-1) ?? "") : played.answer;
}

/** Whether a game belongs in the owner's record and lessons. */
export function counts(record: GameRecord): boolean {
  const { player, clash, deleted } = record;
  return player === null && record.origin !== "dealt" && isFinished(record) && !clash && !deleted;
}

/** A player's game of a day's puzzle. There is at most one. */
export function puzzleOf(games: Games, day: string, player: string | null = null) {
  return games.find((other) => other.day === day && other.player === player && !other.deleted);
}

/** The past answers that the owner's own games tell. */
export function pastAnswers(games: Games): { word: string; date: string }[] {
  return games.flatMap((record) => {
    const { day, player, clash, deleted } = record;
    const word = answerOf(record);
    return word && day && player === null && !clash && !deleted ? [{ word, date: day }] : [];
  });
}

/** Whether two values are the same as JSON. */
export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function startsWith(items: readonly string[], first: readonly string[]): boolean {
  return first.every((item, at) => item === items[at]);
}
