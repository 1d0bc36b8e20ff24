/** The open board, and every change to it. What it shows is what is stored. */

import { batch, signal } from "@preact/signals";
import { device, gameInfo, goesOn, href, navigate, specOf } from "../../app";
import { address } from "../../app/router";
import { viewNamed } from "../../app/views";
import {
  type Board,
  blank,
  current,
  type Help,
  isFinished,
  isSolved,
  type Now,
  type State,
  same,
  save,
  turnsOf,
} from "../../record";
import { keepBoard } from "../../store/board";
import { inBackground } from "../../store/collection";
import { today } from "../../store/dates";
import { allRecords, changeGames, gameById, now } from "../../store/games";
import { settings } from "../../store/settings";
import { shows } from "../../store/spoilers";
import { dropUndo, offerUndo } from "../../ui";
import { renderApart } from "../../ui/renderApart";

export const board = signal<Board>(blank([], settings.peek().game, now()));

/** The board that last left the screen, while the page is still saying where it went. */
export const putAway = signal<Board | undefined>(undefined);

/** The picker is open, for a real game or a dealt one. */
export const picking = signal<"typed" | "dealt" | undefined>(undefined);

export function closePicker(): void {
  picking.value = undefined;
}

export function wordLength({ rows, game }: Board): number {
  return rows[0]?.clues[0]?.length ?? gameInfo(game.name).length;
}

/** Whether Serai colours the tiles, and not the player. */
export const isHosted = ({ origin, game }: Board) =>
  origin === "dealt" || !!gameInfo(game.name).host;

/** What Python needs to know of a board. */
export function positionOf(open: Board) {
  const game = specOf(open.game, open.started);
  const remember_answers = game.remember_answers || open.extra?.remembers;
  return { game: { ...game, remember_answers, goes_on: goesOn(open) }, turns: turnsOf(open) };
}

export type Position = ReturnType<typeof positionOf>;

/** Whether this help may appear on the open board. A link with a strategy asks for the best. */
export function showsHelp(help: Help | "openers"): boolean {
  const { asked, strategy, origin } = board.value;
  const dealt = origin === "dealt";
  return shows({ help, asked: strategy ? [...asked, "words", "best"] : asked, dealt });
}

/** A link's game that the player has only looked at lives in the address alone. */
const isVisiting = ({ origin, id }: Board) =>
  origin === "link" && !gameById(id) && !!`${address.peek().params}`;

/** Any other board is stored, so a reload must not read the link that led to it again. */
export function leaveLink(): void {
  const isInPlay = viewNamed(address.peek().view)?.name === "solve";
  if (isInPlay && !isVisiting(board.peek()) && location.hash !== href("solve")) {
    navigate(href("solve"), { replace: true });
  }
}

/** Yesterday's win and a finished practice game leave without a word. */
function isMissed(left: Board): boolean {
  const record = gameById(left.id);
  if (!device().hasGame(left.game.name)) return !left.listMissing && left.origin !== "link";
  if (!record) return false;
  return !isFinished(record) || (left.played === today.peek() && left.origin !== "dealt");
}

/** Put a board on the screen, in place of those that were open. It is never a step for Back. */
export function show(next: Board, ...replaced: (Board | undefined)[]): void {
  const left = replaced.find((old) => old && old.id !== next.id && isMissed(old));
  batch(() => {
    if (left) putAway.value = left;
    board.value = next;
  });
}

/** Change the games or the board. */
export function act(step: (state: State, now: Now) => State): void {
  const before = board.peek();
  const { games, board: changed } = step({ games: allRecords.peek(), board: before }, now());
  const next = { ...changed, played: today.peek() };
  const apply = () =>
    batch(() => {
      changeGames(() => games);
      if (next.rows.length > before.rows.length) putAway.value = undefined;
      show(next, before);
      if (!isVisiting(next)) keepBoard(next);
      if (before.origin === "link") leaveLink();
    });
  if (before.rows === next.rows) apply();
  else renderApart(apply);
}

const gameOf = (open: Board) => [
  turnsOf(open),
  open.game,
  open.colouring,
  isSolved(open),
  open.answer,
];

/** Change the open board, and with it its record. */
export function edit(change: (open: Board) => Board): void {
  const changed = change(board.peek());
  if (changed === board.peek()) return;
  // Where only Python can tell whether a green row wins, the game goes on until it says so.
  const { plain, lies } = gameInfo(changed.game.name);
  const next = plain || lies ? changed : { ...changed, won: !!changed.won };
  dropUndo();
  act(({ games, board: open }, clock) =>
    same(gameOf(open), gameOf(next)) ? { games, board: next } : save(games, next, clock),
  );
}

/** Add what Python has found out about the board. That is no move of the player's. */
export function note(next: Board): void {
  const open = board.peek();
  if (next === open) return;
  inBackground(() =>
    act(({ games }, clock) =>
      gameById(open.id) ? save(games, next, clock) : { games, board: next },
    ),
  );
}

/** An edit that takes something away, with a way to get it back. */
export function editWithUndo(message: string, change: (open: Board) => Board): void {
  const before = board.peek();
  edit(change);
  offerUndo(message, () => {
    if (board.peek().id === before.id) edit(() => before);
  });
}

/** Open another board. The one that was open keeps its record. */
export function open(choose: (state: State, now: Now) => Board): void {
  closePicker();
  act((state, clock) => ({ games: state.games, board: choose(state, clock) }));
}

/** Catch up with a change that another tab or a sheet has made to the games. */
export function followGames(): void {
  const next = current(allRecords.peek(), board.peek(), device());
  if (!same(board.peek(), next)) show(next, board.peek());
}
