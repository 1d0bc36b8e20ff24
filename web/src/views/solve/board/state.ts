/** The open board, kept in step with the address, the browser's history and storage. */

import { batch, signal } from "@preact/signals";
import { device, gameInfo, gameLink, href, navigate } from "../../../app";
import { address } from "../../../app/router";
import { STRATEGIES } from "../../../app/strategies";
import {
  type Board,
  blank,
  boardFromParams,
  boardOf,
  boardToParams,
  current,
  fromVersion1,
  gameFromParams,
  isBoard,
  isPlain,
  linkProblems,
  type Now,
  RUNG,
  resume,
  type State,
  same,
  sameRules,
  saveRows,
  usualRules,
} from "../../../record";
import { keepBoard, keptBoard, notePutAway, putAway } from "../../../store/board";
import { today } from "../../../store/dates";
import { allRecords, changeGames, gameById, now } from "../../../store/games";
import { settings } from "../../../store/settings";
import { shows } from "../../../store/spoilers";
import { toast } from "../../../ui";
import { renderApart } from "../../../ui/renderApart";

export const board = signal<Board>(blank([], settings.peek().game, now()));

export function wordLength({ rows, game }: Board): number {
  return rows[0]?.clue.length ?? gameInfo(game.name).length;
}

/** Whether this much help may appear on the open board. A link with a strategy asks for it all. */
export function showsHelp(help: keyof typeof RUNG | "openers"): boolean {
  const { rung, strategy } = board.value;
  return shows({ help, asked: strategy ? RUNG.best : rung });
}

export function linkTo(open: Board, view = "solve"): string {
  return href(view, open.rows.length || open.origin === "link" ? boardToParams(open) : {});
}

/** A board less its half-typed word, which has no place in the history. */
const settled = (open: Board): Board => ({ ...open, draft: { guess: "" } });

function show(next: Board, replace: boolean): void {
  navigate(linkTo(next), { replace, state: settled(next) });
}

/** Change the games or the board. A new row or another game is a step that Back takes back. */
export function act(step: (state: State, now: Now) => State): void {
  const before = board.peek();
  const { games, board: changed } = step({ games: allRecords.peek(), board: before }, now());
  const next = { ...changed, played: today.peek() };
  const isStep = !same(settled(before), settled(next));
  const apply = () =>
    batch(() => {
      changeGames(() => games);
      if (next.id !== before.id) notePutAway([before, keptBoard.peek()], next);
      else if (next.rows.length > before.rows.length) putAway.value = undefined;
      if (isStep) show(next, next.id === before.id && next.rows.length <= before.rows.length);
      board.value = next;
      if (next.origin !== "link") keepBoard(next);
    });
  if (same(before.rows, next.rows)) apply();
  else renderApart(apply);
}

/** Change the rows of the open board, or what is typed or asked on it. */
export function edit(change: (open: Board) => Board): void {
  const next = change(board.peek());
  if (next === board.peek()) return;
  const deleted = () => allRecords.peek().filter((game) => game.deleted).length;
  const before = deleted();
  act((state, clock) =>
    same(state.board.rows, next.rows) ? { ...state, board: next } : saveRows(state, next, clock),
  );
  if (deleted() > before) toast("This game had gone further. That copy is under Recently deleted.");
}

/** An edit that takes rows away, with a way to get them back. */
export function editWithUndo(message: string, change: (open: Board) => Board): void {
  const before = board.peek();
  edit(change);
  const after = board.peek();
  const undo = () => act(({ games }, clock) => saveRows({ games, board: after }, before, clock));
  toast(message, { label: "Undo", run: undo });
}

/** An empty board: of the open game's words if it is the owner's, and else of the usual ones. */
export function newGame(): void {
  const usual = usualRules(device());
  const { game, origin, listMissing } = board.peek();
  const rules = origin === "link" || listMissing ? usual : { ...usual, name: game.name };
  act(({ games }, clock) => ({ games, board: blank(games, rules, clock) }));
}

/**
 * Open the board that the address stands for. Merely looking at a board changes no game.
 * After Back or Forward within Solve, a board has the rows that it had then.
 */
export function arrive(byHistory = false): void {
  if (address.peek().view !== "solve") return;
  const elsewhere = otherViewOf(address.peek().params);
  if (elsewhere) {
    navigate(elsewhere, { replace: true });
    return;
  }
  const kept = keptBoard.peek();
  const next = current(
    allRecords.peek(),
    boardAtAddress(),
    device(),
    byHistory && !!address.peek().state,
  );
  batch(() => {
    notePutAway([board.peek(), kept], next);
    board.value = next;
    show(next, true);
  });
}

/** Catch up with a change that another tab or a sheet has made to the games. */
export function followGames(): void {
  const open = board.peek();
  const next = current(allRecords.peek(), open, device());
  if (same(open, next)) return;
  notePutAway([open], next);
  board.value = next;
  show(next, true);
}

/** Several boards, Absurdle and dealt games have views of their own. */
function otherViewOf(params: URLSearchParams): string | undefined {
  const saved = gameById(params.get("id") ?? "");
  if (saved) return isPlain(saved) ? undefined : gameLink(saved);
  const game = gameFromParams(params);
  if (isPlain({ game, origin: "link" })) return undefined;
  return href(game.boards ? "boards" : "absurdle", Object.fromEntries(params));
}

/** A history entry of ours holds its board. An address without one has come from outside. */
function boardAtAddress(): Board | undefined {
  const { params, state } = address.peek();
  const kept = keptBoard.peek();
  const past = [state, fromVersion1(state)].find(isBoard);
  if (past)
    return kept && (same(settled(kept), past) || past.played !== today.peek()) ? kept : past;
  if (params.has("id")) return boardWithId(params.get("id") ?? "") ?? kept;
  if (kept && linkTo(kept) === location.hash) return kept;
  if (["turns", "strategy", "date"].some((name) => params.has(name))) return linkedBoard(params);
  if (!params.has("game")) return kept;
  report(linkProblems(params));
  const game = gameFromParams(params);
  if (!device().hasGame(game.name)) return linkedBoard(params);
  if (kept && sameRules(kept.game, game) && kept.played === today.peek()) return kept;
  const own = resume(allRecords.peek(), game, now());
  return sameRules(own.game, game) ? own : blank(allRecords.peek(), game, now());
}

/** A game that the player picks is theirs to come back to, so it becomes the kept board. */
function boardWithId(id: string): Board | undefined {
  const game = gameById(id);
  if (!game) {
    report(["That game is not on this device."]);
    return undefined;
  }
  const kept = keptBoard.peek();
  const picked = kept?.id === id ? { ...kept, played: today.peek() } : boardOf(game, today.peek());
  if (!device().hasGame(game.game.name)) return { ...picked, listMissing: true };
  notePutAway([kept], picked);
  if (picked.origin !== "link") keepBoard(picked);
  return picked;
}

function linkedBoard(params: URLSearchParams): Board {
  const { board: linked, problems } = boardFromParams(params, now());
  const known = STRATEGIES.some(({ name }) => name === linked.strategy);
  if (linked.strategy && !known)
    problems.push("This link’s strategy is unknown, so optimal is used.");
  report(problems);
  const date = params.has("date") ? linked.started : null;
  return { ...linked, hidden: linked.rows.length > 0 && !shows({ wordsOf: linked.game, date }) };
}

function report(problems: readonly string[]): void {
  if (problems.length) toast(problems.join(" "));
}
