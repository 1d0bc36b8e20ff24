import { MAX_GUESSES, type Rules } from "../../record";

export const ABSURDLE: Rules = { name: "absurdle", hard: false, maxGuesses: MAX_GUESSES };

export const isAbsurdle = (game: Rules) => game.name === ABSURDLE.name;

/** Whatever a link says, Practice has one board and Absurdle no guess limit. */
export function practiceRules(game: Rules): Rules {
  const maxGuesses = isAbsurdle(game) ? MAX_GUESSES : game.maxGuesses;
  return { ...game, maxGuesses, boards: undefined };
}
