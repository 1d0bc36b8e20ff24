/** Words and figures as the page writes them. */

import { inTerms } from "./terms";

export { upper } from "./alphabet";

/** Made up front: the first one loads the locale, which would hold up a tap. */
const NUMBERS = new Intl.NumberFormat("en");

export function count(number: number): string {
  return NUMBERS.format(number);
}

export function plural(number: number, noun: string, nouns = `${noun}s`): string {
  return `${count(number)} ${inTerms(number === 1 ? noun : nouns)}`;
}

/** A chance, never rounded to a certainty that it isn't. */
export function percent(chance: number): string {
  if (chance >= 1 - 1e-12) return "100%";
  if (chance <= 0) return "0%";
  if (chance > 0.9999) return ">99.99%";
  if (chance < 0.001) return "<0.1%";
  return `${(100 * chance).toFixed(chance > 0.99 ? 2 : chance < 0.01 ? 1 : 0)}%`;
}

export function letters(word: string): string[] {
  return [...word];
}

/** An ISO day as "29 Sep 2025". Intl would stall a slow phone while it loads its calendars. */
export function day(date: string): string {
  return new Date(date).toUTCString().slice(5, 16).replace(/^0/, "");
}
