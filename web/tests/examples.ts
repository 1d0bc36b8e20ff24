/** Games and a clock for the tests. */

import { type NewGame, type Now, NYT } from "../src/record";

export const TODAY = "2026-03-02";
export const YESTERDAY = "2026-03-01";
export const ORIGINAL = { ...NYT, name: "original" };

export const QUORDLE = { name: "everyday", hard: false, maxGuesses: 9, boards: 4 };
export const DORDLE = { ...QUORDLE, maxGuesses: 7, boards: 2 };

export const WON = ["crane:BYBBG", "verse:GGGGG"];
export const OTHER_WIN = ["slate:BBBBB", "murky:GGGGG"];
export const LOST = ["f", "m", "n", "r", "t", "l"].map((letter) => `${letter}ight:BGGGG`);

let made = 0;
export const now: Now = { today: TODAY, newId: () => `id${String(made++).padStart(6, "0")}` };

export function game(turns: string[], more: Partial<NewGame> = {}): NewGame {
  return { game: NYT, origin: "typed", turns, ...more };
}
