/** Advice that needs no Python: look-ups that the build made from the opening book. */

import { signal } from "@preact/signals";
import openers from "../../../generated/openers.json";
import { type Board, modeOf, NYT, sameGame } from "../../../record";
import { settings } from "../../../store/settings";

type Replies = Record<string, Record<string, string>>;

const OPENERS: Record<string, string | undefined> = openers;
const replies = signal<Record<string, Replies>>({});
const asked = new Set<string>();

/** The look-ups are for one board, six guesses and the usual price of a loss. */
function bookName({ game }: Board, familiar: boolean): string {
  const isUsual = game.maxGuesses === 6 && sameGame(game, { ...NYT, name: game.name });
  if (!isUsual || (game.name === "nyt" && settings.value.guardStreak)) return "";
  return [game.name, game.hard && modeOf(game), familiar && "familiar"].filter(Boolean).join("-");
}

/** The book's opener. Asking for it fetches the second guesses ahead of need. */
export function instantOpener(board: Board, familiar: boolean): string | undefined {
  const name = bookName(board, familiar);
  if (!Object.hasOwn(OPENERS, name)) return undefined;
  if (!asked.has(name)) {
    asked.add(name);
    import(`../../../generated/replies/${name}.json`).then(
      (module) => {
        replies.value = { ...replies.value, [name]: module.default };
      },
      () => {}, // Python will answer, a little later.
    );
  }
  return OPENERS[name];
}

export function instantReply(board: Board, familiar: boolean): string | undefined {
  const [first, second] = board.rows;
  if (!instantOpener(board, familiar) || !first || second) return undefined;
  return replies.value[bookName(board, familiar)]?.[first.guess]?.[`${first.clues}`];
}
