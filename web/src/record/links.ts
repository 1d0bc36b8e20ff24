/** Rules and boards in the parameters of a link. */

import { EMPTY } from "./boards";
import { isDay } from "./days";
import { boardsOf, dateOf, hasDays, MAX_GUESSES, SOMEONE, usualLimit } from "./facts";
import { isBoardCount, isLimit, MAX_BOARDS } from "./formats";
import { turnsOf, withTurns } from "./rows";
import { cluesOf, guessOf, isShown, isTurn, splitTurns } from "./turns";
import type { Board, Now, Rules } from "./types";

const ANY_FIRST = "_";

type Params = Record<string, string | undefined>;

/** The guess limit of a game whose link names none. */
export type LimitOf = (name: string, boards: number, sequence?: boolean) => number;

const plainLimit: LimitOf = (_, boards) => usualLimit(boards);

export function rulesToParams(rules: Rules, limitOf = plainLimit): Params {
  const { name, hard, strict, maxGuesses, boards = 1, sequence, first, added } = rules;
  return {
    game: name,
    boards: boardsOf(rules) > 1 ? String(boards) : undefined,
    sequence: sequence ? "1" : undefined,
    first: first === "" ? ANY_FIRST : first,
    hard: hard && !strict ? "1" : undefined,
    strict: strict ? "1" : undefined,
    limit: maxGuesses === limitOf(name, boards, sequence) ? undefined : String(maxGuesses),
    add: added?.join(),
  };
}

export function rulesFromParams(params: URLSearchParams, limitOf = plainLimit): Rules {
  const [limit, count] = [Number(params.get("limit")), Number(params.get("boards"))];
  const boards = isBoardCount(count) ? count : 1;
  // Several boards have no hard mode.
  const [hard, strict] = ["hard", "strict"].map((mode) => boards === 1 && params.get(mode) === "1");
  const added = params.get("add")?.match(/[\p{L}\p{M}]+/gu);
  const name = params.get("game") || (boards > 1 ? "original" : "nyt");
  const sequence = (boards > 1 && params.get("sequence") === "1") || undefined;
  const [first] = params.get("first")?.toLowerCase() ?? "";
  return {
    name,
    hard: !!(strict || hard),
    maxGuesses: isLimit(limit) && limit >= boards ? limit : limitOf(name, boards, sequence),
    ...(strict && { strict }),
    ...(sequence && { sequence }),
    ...(first && { first: first === ANY_FIRST ? "" : first }),
    ...(boards > 1 && { boards }),
    ...(added && { added }),
  };
}

/** A sentence for each part of a link's rules that `rulesFromParams` had to leave out. */
export function linkProblems(params: URLSearchParams, limitOf = plainLimit): string[] {
  const { maxGuesses } = rulesFromParams(params, limitOf);
  const unfit = (name: string, fits: (text: string) => boolean) =>
    !!params.get(name) && !fits(params.get(name) ?? "");
  return [
    unfit("limit", (text) => isLimit(Number(text))) &&
      `This link’s guess limit is not from 1 to ${MAX_GUESSES}, so ${maxGuesses} is used.`,
    unfit("boards", (text) => isBoardCount(Number(text))) &&
      `This link’s number of boards is not from 1 to ${MAX_BOARDS}, so it has one.`,
    unfit("date", isDay) && "This link’s date can’t be read, so today’s is used.",
  ].filter((problem) => problem !== false);
}

export function boardToParams(board: Board, limitOf = plainLimit): Params {
  return {
    ...rulesToParams(board.game, limitOf),
    date: hasDays(board.game) ? dateOf(board) : undefined,
    strategy: board.strategy,
    target: board.target,
    turns: turnsOf(board).join(","),
  };
}

/** The board that a link holds. It is somebody else's, and never a day's puzzle. */
export function boardFromParams(
  params: URLSearchParams,
  { today, newId }: Now,
  limitOf = plainLimit,
) {
  const date = params.get("date");
  const game = rulesFromParams(params, limitOf);
  const given = splitTurns(params.get("turns") ?? "");
  const turns = readableTurns(given, boardsOf(game));
  const board: Board = {
    id: newId(),
    game,
    day: null,
    started: isDay(date) ? date : today,
    player: SOMEONE,
    origin: "link",
    ...EMPTY,
    played: today,
    strategy: params.get("strategy") || undefined,
    target: params.get("target") || undefined,
  };
  const problems = linkProblems(params, limitOf);
  if (turns.length < given.length)
    problems.push(`This link is damaged from row ${turns.length + 1} on.`);
  return { board: withTurns(board, { turns }), problems };
}

/** The turns as far as they can be read: a chat program may have cut the link short. */
export function readableTurns(given: readonly string[], boards: number): string[] {
  const length = [...guessOf(given[0] ?? "")].length;
  const turns = given
    .slice(0, MAX_GUESSES)
    .map((text) => `${guessOf(text).toLowerCase()}:${`${cluesOf(text)}`.toUpperCase()}`);
  const isWhole = (turn: string) =>
    isTurn(turn) &&
    [...guessOf(turn)].length === length &&
    cluesOf(turn).length === boards &&
    cluesOf(turn).some(isShown) &&
    cluesOf(turn).every((clue) => !isShown(clue) || clue.length === length);
  const damaged = turns.findIndex((turn) => !isWhole(turn));
  return damaged < 0 ? turns : turns.slice(0, damaged);
}
