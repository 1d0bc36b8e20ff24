/** Games as the page knows them: their names and layouts, and their form in links and calls. */

import { computed } from "@preact/signals";
import catalogue from "../generated/games.json";
import type { GameSpec } from "../generated/routes";
import {
  boardsOf,
  type Device,
  type GameRecord,
  hasLimit,
  inMode,
  isFinished,
  modeOf,
  NYT,
  type Rules,
  sameGame,
  usualLimit,
} from "../record";
import { type LimitOf, rulesFromParams, rulesToParams } from "../record/links";
import { today } from "../store/dates";
import { now } from "../store/games";
import { wordLists } from "../store/lists";
import { settings } from "../store/settings";
import { href } from "./router";

/** A list of words with its way of colouring them, and how its board is drawn. */
export interface GameInfo {
  name: string;
  title: string;
  length: number;
  /** The name of its keyboard. */
  language?: string;
  /** The name of its colours, if they are not Wordle's. */
  palette?: string;
  /** Its host has no word in mind, so Serai can colour the tiles. */
  host?: boolean;
  /** One word is hidden, and coloured as in Wordle: the Lab and Find words can serve it. */
  plain?: boolean;
  /** Even an all-green row may be a lie. */
  lies?: boolean;
  /** Its words come from a dictionary, and not from the list of a real game. */
  pack?: boolean;
  /** One of the player's word lists. */
  own?: boolean;
}

/** A game by the name that people know it by. */
export interface Entry {
  title: string;
  rules: Rules;
}

const BUILT_IN: readonly GameInfo[] = catalogue.games;

export const ENTRIES: readonly Entry[] = catalogue.entries.map(({ title, ...rules }) => ({
  title,
  rules: { hard: false, ...rules },
}));

export const allGames = computed<readonly GameInfo[]>(() => [
  ...BUILT_IN,
  ...wordLists.items.value.map(({ id, name, length }) => ({
    name: id,
    title: name,
    length,
    plain: true,
    own: true,
  })),
]);

export const plainGames = computed(() => allGames.value.filter((game) => game.plain));

export function gameInfo(name: string): GameInfo {
  const missing = { name, title: "Missing list", length: 5 };
  return allGames.value.find((game) => game.name === name) ?? missing;
}

/** Whether a game is Wordle in all but its words. */
export const isPlain = (game: Rules) =>
  !!gameInfo(game.name).plain && sameGame(game, { ...NYT, name: game.name });

/** Whether a game has hard and strict mode: they need one board, with true colours. */
export function hasModes(game: Rules): boolean {
  const { plain, host } = gameInfo(game.name);
  return boardsOf(game) === 1 && !!(plain || host);
}

/** The player's game if it is plain, and otherwise the NYT's. */
export const plainRules = () => (isPlain(settings.value.game) ? settings.value.game : NYT);

/** A game's name, as "Quordle" or "Spanish, 4 boards". */
export function gameName(game: Rules): string {
  const alike = ENTRIES.filter(({ rules }) => sameGame(rules, game));
  const entry = alike.find(({ rules }) => rules.maxGuesses === game.maxGuesses) ?? alike[0];
  const boards = boardsOf(game) > 1 ? `, ${game.boards} boards` : "";
  return entry?.title ?? gameInfo(game.name).title + boards;
}

/** A game's name with its mode. */
export const gameTitle = (game: Rules) =>
  gameName(game) + (game.hard ? `, ${modeOf(game)} mode` : "");

export const limitOf: LimitOf = (name, boards, sequence) =>
  ENTRIES.find(({ rules }) => sameGame(rules, { ...NYT, name, boards, sequence }))?.rules
    .maxGuesses ?? usualLimit(boards);

export const gameToParams = (rules: Rules) => rulesToParams(rules, limitOf);
export const gameFromParams = (params: URLSearchParams) => rulesFromParams(params, limitOf);

export function specOf(game: Rules, date: string = today.value): GameSpec {
  const { name, hard, strict, added, boards, sequence, first } = game;
  return {
    ...{ name, hard, strict, added, boards, date },
    ...(sequence && { sequence }),
    ...(first && { first }),
    max_guesses: hasLimit(game) ? game.maxGuesses : undefined,
    use_history: settings.value.useHistory,
    guard_streak: settings.value.guardStreak,
    remember_answers: settings.value.rememberAnswers,
  };
}

/** Whether the player has said that an all-green last row did not win. */
export const goesOn = ({ game, won }: Pick<GameRecord, "game" | "won">) =>
  (gameInfo(game.name).lies && won === false) || undefined;

export function device(): Device {
  const hasGame = (name: string) => allGames.peek().some((game) => game.name === name);
  // The player's mode outlasts a game that has none.
  const { game } = settings.peek();
  return { ...now(), chosen: hasModes(game) ? game : inMode(game, "normal"), hasGame };
}

/** Where a game goes on, or is reviewed. A drill began with turns that are not the player's. */
export function gameLink(record: GameRecord): string {
  const isReviewed = isFinished(record) && record.origin !== "dealt";
  return href(isReviewed ? "review" : "solve", { id: record.id });
}
