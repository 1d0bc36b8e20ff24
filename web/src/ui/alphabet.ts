/** Typing and showing letters, by the keys that Python's `Alphabet` describes. */

import { signal } from "@preact/signals";
import type { Keys } from "../generated/routes";

/** The capitals that the game on screen has of its own, such as the Turkish İ. */
export const ownCapitals = signal<Keys["shown"]>({});

const HEBREW_FINALS: Record<string, string> = { כ: "ך", מ: "ם", נ: "ן", פ: "ף", צ: "ץ" };

/** Tiles as they are shown: one capital for each, which can be typed back. */
export function upper(word: string): string {
  return capitals(word, ownCapitals.value);
}

export function capitals(word: string, own: Keys["shown"]): string {
  const shown = [...word].map((letter) => own[letter] ?? capital(letter)).join("");
  return shown.replace(/(?!^)[כמנפצ]$/, (last) => HEBREW_FINALS[last] ?? last);
}

/** A letter stays small if its capital takes two tiles or is that of another letter. */
function capital(letter: string): string {
  const large = letter === "ß" ? "ẞ" : letter.toUpperCase();
  return large.toLowerCase() === letter || letter === "ς" ? large : letter;
}

/** The tiles in typed text. An accent that no key has is dropped. */
export function spell(text: string, keys: Keys): string[] {
  const tiles = keys.rows.join("");
  const isTyped = (key: string) =>
    tiles.includes(keys.typed[key] ?? key) || /[\p{L}\p{M}]/u.test(key);
  const typed = [...text.normalize()].filter(isTyped);
  return typed.flatMap((key) => {
    const letter = keys.typed[key] ?? keys.typed[key.toLowerCase()] ?? key.toLowerCase();
    if (tiles.includes(letter)) return [...letter];
    const bare = [...letter.normalize("NFD").replace(/\p{M}/gu, "")];
    return bare.every((part) => tiles.includes(part)) ? bare : [...letter];
  });
}
