/** Where Serai is the host: it deals the game, and colours each guess. */

import { engine } from "../../engine";
import { type Board, draftWord, inMode, same, turnsOf, withTurns } from "../../record";
import { dealt } from "../../record/deals";
import { announce, describeTile, letters } from "../../ui";
import { board, edit, note, positionOf } from "./state";

let dealing: { id: string; done: Promise<void> } | undefined;

/** Make the open board's deal, unless it is made or under way. */
export function deal(): Promise<void> {
  const open = board.peek();
  if (!open.order) return Promise.resolve();
  if (dealing?.id !== open.id) {
    const done = makeDeal(open).finally(() => {
      if (dealing?.id === open.id) dealing = undefined;
    });
    dealing = { id: open.id, done };
  }
  return dealing.done;
}

async function makeDeal(open: Board): Promise<void> {
  const { seed, turns, secret } = open.order ?? {};
  const { drill, opener, difficulty } = open.extra ?? {};
  const made = await engine.call("play.deal", {
    ...{ game: positionOf(open).game, turns: turns ?? [], answers: secret, seed, difficulty },
    ...(!turns && { drill, opener }),
  });
  if (board.peek().id !== open.id) return;
  const { game } = board.peek();
  const first = game.first === undefined ? undefined : letters(made.answers[0] ?? "")[0];
  const rules = { ...(made.strict ? inMode(game, "strict") : game), first };
  const remembers = (made.remember_answers && !!drill) || undefined;
  note(dealt(board.peek(), { ...made, game: rules, secret: made.answers, remembers }));
}

/** Play a word. It fails with the reason if the game refuses it. */
export async function guess(word: string): Promise<void> {
  const { id } = board.peek();
  await deal();
  const before = board.peek();
  if (before.id !== id) return;
  const request = { ...positionOf(before), answers: before.secret, guess: word };
  const { turns, won, over } = await engine.call("play.guess", request);
  // A reply counts only if the board that it was asked for is still on the screen.
  const now = board.peek();
  if (now.id !== id || draftWord(now) !== word || !same(turnsOf(now), request.turns)) return;
  const answer = over && !won ? before.secret?.join() : undefined;
  edit((open) => ({ ...withTurns(open, { turns }), won, answer }));
  announce(spoken(turns.at(-1) ?? ""));
}

function spoken(turn: string): string {
  const [word = "", clues = ""] = turn.split(":");
  const boards = clues.split(",").map((clue, at, all) => {
    if (clue.length < 2) return "";
    const tiles = letters(word).map((letter, place) => describeTile(letter, clue[place]));
    return `${all.length > 1 ? `Board ${at + 1}: ` : ""}${tiles.join("; ")}. `;
  });
  return boards.join("").trim();
}
