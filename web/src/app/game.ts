/** Games as the page knows them: their names, and their form in links and calls. */

import { computed } from "@preact/signals";
import catalogue from "../generated/games.json";
import type { GameSpec } from "../generated/routes";
import {
  afterChoosing,
  boardsOf,
  current,
  type Device,
  type GameRecord,
  isFinished,
  isPlain,
  modeOf,
  type Rules,
} from "../record";
import { keepBoard, keptBoard, notePutAway } from "../store/board";
import { today } from "../store/dates";
import { allRecords, now } from "../store/games";
import { wordLists } from "../store/lists";
import { changeSetting, settings } from "../store/settings";
import { href } from "./router";

export interface GameInfo {
  name: string;
  title: string;
  about: string;
  length: number;
  language?: string;
  /** Its words come from a dictionary, and not from the list of a real game. */
  pack?: boolean;
  /** One of the player's word lists. */
  own?: boolean;
}

/** The games with a hidden word. Absurdle has none, and so has a view of its own. */
export const allGames = computed<readonly GameInfo[]>(() => [
  ...catalogue.filter((game) => !game.adversary),
  ...wordLists.items.value.map(({ id, name, length }) => ({
    name: id,
    title: name,
    about: `Your own list of ${length}-letter words.`,
    length,
    own: true,
  })),
]);

export function gameInfo(name: string): GameInfo {
  const missing = { name, title: "Missing list", about: "It is not on this device.", length: 5 };
  return [...allGames.value, ...catalogue].find((game) => game.name === name) ?? missing;
}

/** A game's name with its rules, as "Original Wordle, 4 boards, hard mode". */
export function gameTitle(game: Rules): string {
  const boards = boardsOf(game) > 1 ? `, ${game.boards} boards` : "";
  return gameInfo(game.name).title + boards + (game.hard ? `, ${modeOf(game)} mode` : "");
}

export function specOf(game: Rules, date: string = today.value): GameSpec {
  return {
    name: game.name,
    hard: game.hard,
    strict: game.strict,
    added: game.added,
    max_guesses: game.maxGuesses,
    date,
    use_history: settings.value.useHistory,
  };
}

/** The game that the player has chosen, as of today. */
export const chosenSpec = computed(() => specOf(settings.value.game));

export function device(): Device {
  const hasGame = (name: string) => allGames.peek().some((game) => game.name === name);
  return { ...now(), chosen: settings.peek().game, hasGame };
}

/** Set the rules that new games start with. Other words also open another board in Solve. */
export function chooseGame(change: Partial<Rules>): void {
  const games = allRecords.peek();
  const open = current(games, keptBoard.peek(), device());
  const chosen = { ...settings.peek().game, ...change, added: undefined };
  changeSetting("game", chosen);
  if (!change.name && open.game.name !== chosen.name) return;
  const next = afterChoosing({ games, board: open }, chosen, now());
  notePutAway([open], next);
  keepBoard(next);
}

/** The view in which a game goes on, or is reviewed. */
export function gameLink(record: GameRecord): string {
  const { id, game, origin } = record;
  if (isPlain(record)) return href(isFinished(record) ? "review" : "solve", { id });
  if (boardsOf(game) > 1) return href("boards", { id });
  return href(origin === "dealt" ? "practice" : "absurdle", { id });
}
