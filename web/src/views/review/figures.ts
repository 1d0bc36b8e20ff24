/** Amounts of guesses, as the review writes them. */

import type { Review } from "../../generated/routes";

export function fixed(amount: number, places = 2): string {
  const digits = Math.abs(amount).toFixed(places);
  return amount < 0 && Number(digits) ? `−${digits}` : digits;
}

/** Guesses saved or, below zero, lost: words leave no doubt about the sign. */
export function savedOrCost(amount: number, places = 2): string {
  const digits = Math.abs(amount).toFixed(places);
  return Number(digits) ? `${amount > 0 ? "saved" : "cost"} ${digits}` : digits;
}

/** An estimate has ≈ before its number. A bound such as >99.9% needs none. */
export function marked(figure: string, exact: boolean): string {
  return exact ? figure : figure.replace(/^(\p{L}+ )?(?=[−\d])/u, "$1≈\u202f");
}

/** The terms of par + cost − luck, rounded so that they still add up. */
export function sumOf({ par, cost, turns, to_go }: Review) {
  const round = (amount: number) => Math.round(100 * amount) / 100;
  const result = round(turns.length + to_go);
  return { par: round(par), cost: round(cost), luck: round(par) + round(cost) - result, result };
}

export function mean(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0) / amounts.length;
}
