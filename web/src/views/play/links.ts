/** The links that open a game in Play, and the games that they deal. */

import { absolute, device, gameFromParams, gameInfo, gameToParams, href, limitOf } from "../../app";
import type { Address } from "../../app/router";
import { STRATEGIES } from "../../app/strategies";
import { usualOpener } from "../../app/usualOpener";
import {
  type Board,
  blank,
  boardOf,
  type Deal,
  givenRows,
  guessOf,
  isDay,
  isObject,
  modeOf,
  type Order,
  type Rules,
  resume,
  same,
  sameRules,
  turnsOf,
  usualRules,
} from "../../record";
import { begunFrom, costliestTurn, ordered, packDeal, unpackDeal } from "../../record/deals";
import { boardFromParams, boardToParams, linkProblems } from "../../record/links";
import { keptBoard } from "../../store/board";
import { today } from "../../store/dates";
import { allRecords, gameById, now } from "../../store/games";
import { shows } from "../../store/spoilers";
import { day, inTerms, send, toast, upper } from "../../ui";
import { picking } from "./state";

export const positionLink = (open: Board, view = "solve") =>
  href(view, boardToParams(open, limitOf));

/** A drill, or without one a new game. `opener` is the word that the drill opens with. */
export function drillLink(drill?: string, opener?: string, game?: Rules): string {
  const params = drill ? { drill, opener } : { new: "1" };
  return href("practice", { ...(game && gameToParams(game)), ...params });
}

/** A game to be played on from some turns, on the past answers of `date`. It shows no word. */
export function dealLink(game: Rules, date: string, order: Order): string {
  return href("practice", { ...gameToParams(game), date, deal: packDeal(order) });
}

/** A friend's device lacks the player's own lists. */
export const canSend = ({ secret, game }: Board) => !!secret?.length && !gameInfo(game.name).own;

/** The link holds the words themselves, and not a seed, so no past answers can change them. */
export function challenge(open: Board): void {
  const { game, started, secret = [] } = open;
  const turns = turnsOf(open).slice(0, givenRows(open));
  const link = absolute(dealLink(game, started, { turns, secret }));
  const words = inTerms(secret.length > 1 ? "words" : "word");
  const mode = game.hard ? ` in ${modeOf(game)} mode` : "";
  send(`Can you find my ${words}${mode}? ${link}`, `Link copied. It does not show the ${words}.`);
}

/** What the addresses of several boards and of Absurdle leave unsaid. */
const IMPLIED: Record<string, [string, string][]> = {
  boards: [["boards", "4"]],
  absurdle: [["game", "absurdle"]],
};

/** The board that an address asks for. Undefined means the one that was open. */
export function boardAt({ view, params: given, state }: Address): Board | undefined {
  const params = new URLSearchParams([...given, ...(IMPLIED[view] ?? [])]);
  const kept = keptBoard.peek();
  // The address of the player's own board used to hold its turns, and its history entry the board.
  if (isObject(state) && "rows" in state && state.origin !== "link") return undefined;
  if (params.has("id")) return boardWithId(params.get("id") ?? "");
  if (view === "practice" || params.has("deal")) return dealtBoard(view, params);
  const game = gameFromParams(params);
  const isPosition = ["turns", "strategy", "date"].some((name) => params.get(name));
  if (isPosition || !device().hasGame(game.name)) return linkedBoard(params);
  if (!params.has("game") && !params.has("boards")) return undefined;
  report(linkProblems(params, limitOf));
  const isKept = kept?.origin === "typed" && kept.played === today.peek();
  const boards = [isKept && kept, resume(allRecords.peek(), game, now())];
  const own = boards.find((one) => one && !params.has("new") && sameRules(one.game, game));
  const target = params.get("target") || undefined;
  return { ...(own || blank(allRecords.peek(), game, now())), target };
}

function boardWithId(id: string): Board | undefined {
  const game = gameById(id);
  if (!game) return report(["That game is not on this device."]);
  const kept = keptBoard.peek();
  const picked = kept?.id === id ? { ...kept, played: today.peek() } : boardOf(game, today.peek());
  return device().hasGame(game.game.name) ? picked : { ...picked, listMissing: true };
}

function linkedBoard(params: URLSearchParams): Board | undefined {
  const { board: linked, problems } = boardFromParams(params, now(), limitOf);
  const known = STRATEGIES.some(({ name }) => name === linked.strategy);
  if (linked.strategy && !known) {
    problems.push("This link’s strategy is unknown, so optimal is used.");
  }
  report(problems);
  const kept = keptBoard.peek();

  if (kept?.played === today.peek() && kept.origin !== "dealt" && kept.rows.length) {
    if (same(boardToParams(kept), boardToParams(linked))) return undefined;
  }
  const date = params.has("date") ? linked.started : null;
  return { ...linked, hidden: linked.rows.length > 0 && !shows({ wordsOf: linked.game, date }) };
}

const seedIn = (text: string | null) => (/^\d{1,15}$/.test(text ?? "") ? Number(text) : undefined);

function dealtBoard(view: string, params: URLSearchParams): Board | undefined {
  const isNamed = params.has("game") || params.has("boards");
  const game = isNamed ? gameFromParams(params) : usualRules(device());
  const [packed, given] = [params.get("deal"), params.get("date")];
  const date = isDay(given) ? given : undefined;
  report(linkProblems(params, limitOf));
  if (packed === null) {
    const deal = {
      drill: params.get("drill") ?? undefined,
      opener: params.get("opener") ?? undefined,
    };
    if (deal.drill || params.has("new"))
      return newDeal(game, deal, seedIn(params.get("seed")), date);
    picking.value = "dealt";
    return undefined;
  }
  const seed = view === "boards" ? seedIn(packed) : undefined;
  const order = seed === undefined ? unpackDeal(packed) : { seed };
  if (!order) return report(["This link was cut short, so it deals nothing. Ask for it again."]);
  const source = `${packed}:${JSON.stringify(game)}`;
  const begun = begunFrom(allRecords.peek(), source);
  return begun ? boardOf(begun, today.peek()) : ordered(game, order, { source }, now(), date);
}

/** A new word, or the next position of a drill. */
export function newDeal(game: Rules, deal: Deal, seed?: number, date?: string): Board | undefined {
  const { drill, difficulty } = deal;
  if (drill === "costliest") return costliestBoard();
  const opener = deal.opener ?? (drill === "second" ? usualOpener(game) : undefined);
  const rules = { ...game, added: undefined, first: game.first && "" };
  return ordered(rules, { seed }, { drill, opener, difficulty }, now(), date);
}

/** The answer is dealt afresh from the words that fitted, since the player knows the old one. */
function costliestBoard(): Board | undefined {
  const playable = allRecords.peek().filter(({ game }) => device().hasGame(game.name));
  const turn = costliestTurn(playable, keptBoard.peek()?.extra?.source);
  if (!turn) return report(["This drill replays your own guesses. Finish a game first."]);
  const { record, index, date, source } = turn;
  const played = upper(guessOf(record.turns[index] ?? ""));
  const task = inTerms(
    `On ${day(date)} you played ${played} here. Find a better guess: the word may differ now.`,
  );
  const order = { turns: record.turns.slice(0, index) };
  return ordered(record.game, order, { drill: "costliest", task, source }, now(), date);
}

function report(problems: readonly string[]): undefined {
  if (problems.length) toast(problems.join(" "));
  return undefined;
}
