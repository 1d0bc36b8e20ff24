/** Advice that needs no Python: look-ups that the build made from the opening book. */

import { signal } from "@preact/signals";
import openers from "../../../generated/openers.json";
import type { ShownAdvice } from "../../../generated/routes";
import { type Board, modeOf } from "../../../record";
import { settings } from "../../../store/settings";

type Replies = Record<string, Record<string, string>>;

const replies = signal<Record<string, Replies>>({});
const asked = new Set<string>();

/** The look-ups are for six guesses and the usual price of a loss. No other game has a name here. */
function bookName({ game }: Board, familiar: boolean): string {
  if (game.maxGuesses !== 6 || (game.name === "nyt" && settings.value.guardStreak)) return "";
  return [game.name, game.hard && modeOf(game), familiar && "familiar"].filter(Boolean).join("-");
}

export function instantOpeners(board: Board, familiar: boolean): ShownAdvice | undefined {
  return (openers as unknown as Record<string, ShownAdvice>)[bookName(board, familiar)];
}

/** The book's second guess. Asking on an empty board fetches the look-up ahead of need. */
export function instantReply(board: Board, familiar: boolean): string | undefined {
  const name = bookName(board, familiar);
  if (Object.hasOwn(openers, name) && !asked.has(name)) {
    asked.add(name);
    import(`../../../generated/replies/${name}.json`).then(
      (module) => {
        replies.value = { ...replies.value, [name]: module.default };
      },
      () => {}, // Python will answer, a little later.
    );
  }
  const [first, second] = board.rows;
  return first && !second ? replies.value[name]?.[first.guess]?.[first.clue] : undefined;
}
