/** Playing a word: the player colours it, or in a dealt game Python does. */

import { signal } from "@preact/signals";
import { engine } from "../../engine";
import { isFinished } from "../../record";
import { announce, describeTile, letters, toast, upper } from "../../ui";
import { change, draft, open, requestOf, wordLength } from "./state";
import { pendingOf, rowsOf, unsolved } from "./turns";

/** A dealt game's word is with the solver. */
export const awaitingColours = signal(false);

export function typeLetter(letter: string): void {
  if (letters(draft.peek()).length < wordLength(open.peek())) draft.value += letter;
}

export function eraseLetter(): void {
  draft.value = letters(draft.peek()).slice(0, -1).join("");
}

/** `solves` are the boards whose answer the player has been told that it is. */
export function play(guess: string, solves: readonly number[] = []): void {
  const now = open.peek();
  if (now.pending || isFinished(now) || awaitingColours.peek() || !guess) return;
  if (letters(guess).length < wordLength(now)) {
    toast(`Type a word of ${wordLength(now)} letters.`);
  } else if (now.deal === undefined) {
    draft.value = "";
    change({ pending: pendingOf(guess, now.count, solves) });
  } else {
    [draft.value, awaitingColours.value] = [guess, true];
    playDealt(guess, now.deal)
      .catch((error) => toast(error.message))
      .finally(() => {
        awaitingColours.value = false;
      });
  }
}

async function playDealt(guess: string, seed: number): Promise<void> {
  const before = open.peek();
  const request = requestOf(before);
  const { game, boards } = request;
  const secret = before.secret ?? (await engine.call("boards.deal", { game, boards, seed }));
  const turn = await engine.call("boards.play", { ...request, answers: secret, guess });
  const now = open.peek();
  if (now.id !== before.id || now.deal !== seed || now.turns.length > before.turns.length) return;
  if (!turn) return toast(`${upper(guess)} is not in the word list.`);
  draft.value = "";
  const turns = [...before.turns, turn];
  change({ turns, secret });
  const told = unsolved(before.turns, boards).map((board) => {
    const clue = rowsOf(turns, board).at(-1)?.clue;
    const tiles = letters(guess).map((letter, place) => describeTile(letter, clue?.[place]));
    return `Board ${board + 1}: ${tiles.join("; ")}.`;
  });
  announce(told.join(" "));
}
