/** The stored forms of records and boards: what is valid. */

import { isDay } from "./days";
import { MAX_GUESSES } from "./facts";
import { CLUE, isTurn, WORD } from "./turns";
import type { Board, Rules } from "./types";

export const MAX_BOARDS = 32;

const ORIGINS: readonly unknown[] = ["typed", "brought", "history", "link", "dealt"];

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
  sequence: optional(isFlag),
  first: optional(isText),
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
  answer: optional(isText),
  secret: optional(listOf(isText)),
  extra: optional(isObject),
};

export const isRecord = shaped({
  ...FACTS,
  maybeDay: optional(isDay),
  turns: listOf(isTurn),
  clash: optional(isText),
  review: optional(isReview),
  words: optional(listOf(isText)),
  typical: optional(nullable(Number.isFinite)),
  aliases: optional(listOf(isText)),
  deleted: optional(isDay),
});

export const isBoard = shaped({
  ...FACTS,
  rows: listOf(
    shaped({
      guess: matching(WORD),
      marks: listOf(matching(/^[BYG?]{3,11}$/)),
      clues: listOf(matching(CLUE)),
    }),
  ),
  draft: shaped({ guess: isText }),
  active: Number.isInteger,
  asked: listOf(isText),
  played: isDay,
}) as (value: unknown) => value is Board;
