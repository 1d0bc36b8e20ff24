/** Rules and boards in the parameters of a link. */

import { isDay } from "./days";
import { boardsOf, dateOf, hasDays, SOMEONE, usualLimit } from "./facts";
import { isBoardCount, isLimit, MAX_BOARDS, MAX_GUESSES, TURN } from "./formats";
import { turnsOf, withTurns } from "./rows";
import type { Board, Now, Rules } from "./types";

type Params = Record<string, string | undefined>;

/** Strict mode keeps `hard=1`, so that an older page opens the link in the nearest mode. */
export function gameToParams(rules: Rules): Params {
  const { name, hard, strict, maxGuesses, boards, added } = rules;
  return {
    game: name,
    boards: boardsOf(rules) > 1 ? String(boards) : undefined,
    hard: hard ? "1" : undefined,
    strict: strict ? "1" : undefined,
    limit: maxGuesses === usualLimit(boards) ? undefined : String(maxGuesses),
    add: added?.join(),
  };
}

export function gameFromParams(params: URLSearchParams): Rules {
  const [limit, count] = [Number(params.get("limit")), Number(params.get("boards"))];
  const boards = isBoardCount(count) ? count : 1;
  const strict = params.get("strict") === "1";
  const added = params.get("add")?.match(/[\p{L}\p{M}]+/gu);
  return {
    name: params.get("game") || (boards > 1 ? "original" : "nyt"),
    hard: strict || params.get("hard") === "1",
    maxGuesses: isLimit(limit) ? limit : usualLimit(boards),
    ...(strict && { strict }),
    ...(boards > 1 && { boards }),
    ...(added && { added }),
  };
}

/** A sentence for each part of a link's rules that `gameFromParams` had to leave out. */
export function linkProblems(params: URLSearchParams): string[] {
  const { maxGuesses } = gameFromParams(params);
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

export function boardToParams(board: Board): Params {
  return {
    ...gameToParams(board.game),
    date: hasDays(board.game) ? dateOf(board) : undefined,
    strategy: board.strategy,
    turns: turnsOf(board).join(","),
  };
}

/** The board that a link holds. It is somebody else's, and never a day's puzzle. */
export function boardFromParams(params: URLSearchParams, { today, newId }: Now) {
  const date = params.get("date");
  const given = (params.get("turns") ?? "").normalize().match(/[^,\s]+/g) ?? [];
  const turns = readableTurns(given);
  const board: Board = {
    id: newId(),
    game: gameFromParams(params),
    day: null,
    started: isDay(date) ? date : today,
    player: SOMEONE,
    origin: "link",
    rows: [],
    draft: { guess: "" },
    rung: 0,
    played: today,
    strategy: params.get("strategy") || undefined,
  };
  const problems = linkProblems(params);
  if (turns.length < given.length)
    problems.push(`This link is damaged from row ${turns.length + 1} on.`);
  return { board: withTurns(board, { turns }), problems };
}

/** The turns as far as they can be read: a chat program may have cut the link short. */
function readableTurns(given: readonly string[]): string[] {
  const turns: string[] = [];
  const length = given[0]?.split(":")[1]?.length;
  for (const [guess = "", clue = ""] of given
    .slice(0, MAX_GUESSES)
    .map((text) => text.split(":"))) {
    const turn = `${guess.toLowerCase()}:${clue.toUpperCase()}`;
    if (!TURN.test(turn) || [...guess].length !== length || clue.length !== length) break;
    turns.push(turn);
  }
  return turns;
}
