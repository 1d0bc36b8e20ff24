/** The game that the address names, and every change to it. It is stored from its first word on. */

import { computed, signal } from "@preact/signals";
import { gameFromParams, gameInfo, gameToParams, href, navigate, specOf } from "../../app";
import { address } from "../../app/router";
import {
  boardsOf,
  forget,
  type GameRecord,
  isFinished,
  type Rules,
  sameGame,
  sameRules,
  usualLimit,
} from "../../record";
import { today } from "../../store/dates";
import { changeGames, editGame, gameById, games, startGame } from "../../store/games";
import { toast } from "../../ui";
import { isPending, type Pending } from "./turns";

const USUAL_COUNT = 4;

export interface Open extends Pick<GameRecord, "game" | "turns" | "secret" | "started"> {
  /** Left out until there is a record. */
  id?: string;
  count: number;
  /** The seed of a dealt game. */
  deal?: number;
  pending?: Pending;
}

const seedOf = (value: unknown) => (/^\d{1,15}$/.test(`${value}`) ? Number(value) : undefined);

/** Several boards have no hard mode, and each needs a guess. */
function rulesOf(params: URLSearchParams): Rules {
  const count = boardsOf(gameFromParams(params));
  const boards = count > 1 ? count : USUAL_COUNT;
  const given = gameFromParams(new URLSearchParams([["boards", `${boards}`], ...params]));
  const maxGuesses = given.maxGuesses < boards ? usualLimit(boards) : given.maxGuesses;
  return { name: given.name, hard: false, maxGuesses, boards };
}

function recordOf(params: URLSearchParams, game: Rules): GameRecord | undefined {
  if (params.has("id")) return gameById(params.get("id") ?? "");
  if (params.has("new")) return undefined;
  const deal = seedOf(params.get("deal"));
  return games.value.find((record) =>
    deal === undefined
      ? sameGame(record.game, game) &&
        record.origin !== "dealt" &&
        record.player === null &&
        record.started === today.value &&
        !isFinished(record)
      : sameRules(record.game, game) && record.extra?.deal === deal,
  );
}

/** The record that the link names, today's unfinished one under its rules, or an empty game. */
export const open = computed<Open>(() => {
  const { params } = address.value;
  const game = rulesOf(params);
  const record = recordOf(params, game);
  if (!record || boardsOf(record.game) < 2) {
    const deal = seedOf(params.get("deal"));
    return { game, count: boardsOf(game), turns: [], started: today.value, deal };
  }
  const count = boardsOf(record.game);
  const { pending, deal } = record.extra ?? {};
  const colouring = isPending(pending, count) && !isFinished(record) ? pending : undefined;
  return { ...record, count, deal: seedOf(deal), pending: colouring };
});

/** The letters typed so far. */
export const draft = signal("");

export const wordLength = ({ game }: Open) => gameInfo(game.name).length;

/** What Python needs to know of the game. */
export function requestOf({ game, started, count, turns }: Open) {
  return { game: specOf(game, started), boards: count, turns };
}

export function newGameLink(game: Rules): string {
  return href("boards", { ...gameToParams(game), new: "1" });
}

export function dealLink(game: Rules, seed = Math.floor(Math.random() * 1e9)): string {
  return href("boards", { ...gameToParams(game), deal: String(seed) });
}

type Change = Partial<Pick<Open, "game" | "turns" | "pending" | "secret">>;

export function change(changes: Change): void {
  const { id, game, turns, secret, pending, deal } = { ...open.peek(), ...changes };
  const facts = { game, turns, secret, extra: { pending, deal } };
  if (!turns.length && !pending) {
    if (id) changeGames((all) => forget(all, id));
    navigate(deal === undefined ? newGameLink(game) : dealLink(game, deal), { replace: true });
  } else if (id) editGame(id, facts);
  else {
    const started = startGame({ ...facts, origin: deal === undefined ? "typed" : "dealt" });
    navigate(href("boards", { id: started }), { replace: true });
  }
}

/** Undo works for as long as the game stays as this change left it. */
export function changeWithUndo(message: string, changes: Change): void {
  const { turns, pending } = open.peek();
  change(changes);
  const key = () => JSON.stringify([open.peek().id, open.peek().turns, open.peek().pending]);
  const after = key();
  toast(message, {
    label: "Undo",
    run: () => (key() === after ? change({ turns, pending }) : toast("The game has moved on.")),
  });
}
