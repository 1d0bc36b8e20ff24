/** The groups that a guess makes, as a chart and as rows. */

import type { Branch } from "../../../generated/routes";
import { upper } from "../../../ui";
import type { Chart, Rows } from "./data";

export function branchChart(guess: string, branches: readonly Branch[], note: string): Chart {
  return {
    title: `Words left after ${upper(guess)}`,
    note,
    series: ["words"],
    bars: branches.map(({ clue, size, guess: next }) => ({
      label: guess,
      clue,
      values: [size],
      remark: next ? `play ${upper(next)}` : undefined,
    })),
  };
}

export function branchRows(guess: string, branches: readonly Branch[]): Rows {
  const answered = branches.some((branch) => branch.guess);
  return {
    file: `${guess}-${answered ? "next-guesses" : "groups"}`,
    columns: ["clue", "size", "chance", "examples", ...(answered ? ["guess"] : [])],
    rows: branches.map(({ clue, size, chance, examples, guess }) => [
      ...[clue, size, chance, examples.join(" ")],
      ...(answered ? [guess] : []),
    ]),
  };
}
