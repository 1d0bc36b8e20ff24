/** The stored forms of records and boards: what is valid, and how version 1 is read. */

import { isDay } from "./days";
import { hasDays, SOMEONE } from "./facts";
import type { Board, Rules } from "./types";

export const MAX_GUESSES = 100;
export const MAX_BOARDS = 32;

/** A turn on one board. */
export const TURN = /^[\p{L}\p{M}]{3,11}:[BYG]{3,11}$/u;
const ANY_TURN = /^[\p{L}\p{M}]{3,11}:([BYG]{3,11}|-)(,([BYG]{3,11}|-))*$/u;
const ORIGINS: readonly unknown[] = ["typed", "brought", "link", "dealt"];

type Data = Record<string, unknown>;
type Check = (value: unknown) => boolean;

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const upTo = (most: number) => (value: unknown) =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const nullable = (check: Check) => (value: unknown) => value === null || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const matching = (form: RegExp) => (value: unknown) => isText(value) && form.test(`${value}`);
const shaped = (checks: Record<string, Check>) => (value: unknown) =>
  isObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

export const isLimit = upTo(MAX_GUESSES);
export const isBoardCount = upTo(MAX_BOARDS);

export const isRules = shaped({
  name: isText,
  hard: isFlag,
  strict: optional(isFlag),
  maxGuesses: isLimit,
  boards: optional(isBoardCount),
  added: optional(listOf(isText)),
}) as (value: unknown) => value is Rules;

const isReview = shaped({
  par: Number.isFinite,
  cost: Number.isFinite,
  luck: Number.isFinite,
  skill: optional(Number.isInteger),
  luck_score: optional(Number.isInteger),
  turns: optional(listOf(isObject)),
});

const FACTS = {
  id: isText,
  game: isRules,
  day: nullable(isDay),
  started: isDay,
  player: nullable(isText),
  origin: (value: unknown) => ORIGINS.includes(value),
};

export const isRecord = shaped({
  ...FACTS,
  maybeDay: optional(isDay),
  turns: listOf(matching(ANY_TURN)),
  answer: optional(isText),
  secret: optional(listOf(isText)),
  clash: optional(isText),
  review: optional(isReview),
  extra: optional(isObject),
  deleted: optional(isDay),
});

export const isBoard = shaped({
  ...FACTS,
  rows: listOf(
    shaped({
      guess: matching(/^[\p{L}\p{M}]{3,11}$/u),
      marks: matching(/^[BYG?]{3,11}$/),
      clue: matching(/^[BYG]{3,11}$/),
    }),
  ),
  draft: shaped({ guess: isText }),
  rung: Number.isInteger,
  played: isDay,
}) as (value: unknown) => value is Board;

/**
 * A game or a board of version 1, in the form of version 2. Its `date` was the puzzle's day only
 * if its `kind` was "daily": "practice" meant any other game of the owner's.
 */
export function fromVersion1(old: unknown): unknown {
  if (!isObject(old)) return old;
  const { kind, date, ...rest } = old;
  if (kind !== "daily" && kind !== "practice" && kind !== "link") return undefined;
  return {
    ...rest,
    day: kind === "daily" && isRules(old.game) && hasDays(old.game) ? date : null,
    started: date,
    player: kind === "link" ? SOMEONE : null,
    origin: kind === "link" ? "link" : "typed",
  };
}
