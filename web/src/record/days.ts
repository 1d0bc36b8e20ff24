/** Days, written as 2026-03-01. */

export const FIRST_PUZZLE = "2021-06-19";

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function isDay(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  return !Number.isNaN(Date.parse(value)) && addDays(value, 0) === value;
}

/** Why no puzzle can have this day, if none can. Somewhere it is already tomorrow. */
export function dayProblem(day: string, today: string): string | undefined {
  if (!isDay(day)) return "Choose the puzzle’s day.";
  if (day < FIRST_PUZZLE) return "The first puzzle was on 19 Jun 2021. Choose a later day.";
  if (day > addDays(today, 1)) return "That day’s puzzle is not out yet. Choose an earlier day.";
  return undefined;
}
