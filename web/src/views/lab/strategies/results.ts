/** Standings as a chart and as rows. Both say all that the figures depend on. */

import type { Standing } from "../../../generated/routes";
import { count, percent, upper } from "../../../ui";
import type { Chart, Rows } from "../charts/data";
import { splitWords } from "../place";
import { LISTS, strategyTitle } from "./names";

/** What the strategies were told, besides the game. An empty text is the usual case. */
export interface Setup {
  opening: string;
  answers: string;
  targets: string;
}

export function chartOf(standings: readonly Standing[], game: string, setup: Setup): Chart {
  const title = (list: string) => LISTS.find(([name]) => name === list)?.[1] ?? list;
  const notes = [
    game,
    setup.opening && `Fixed opening: ${splitWords(upper(setup.opening)).join(", ")}`,
    setup.answers && `Expected: ${title(setup.answers)}`,
    setup.targets && `Tested on: ${title(setup.targets)}`,
    ...standings.map(summary),
  ];
  return {
    title: "Games, by the guesses taken",
    note: notes.filter(Boolean).join("\n"),
    series: standings.map(({ name }) => strategyTitle(name)),
    bars: lengthsOf(standings).map((length) => ({
      label: String(length),
      values: standings.map(({ distribution }) => distribution[length] ?? 0),
    })),
  };
}

export function rowsOf(standings: readonly Standing[], game: string, setup: Setup): Rows {
  const keys = [
    "name",
    "opener",
    "largest_cell",
    "games",
    "total",
    "mean",
    "weighted_mean",
  ] as const;
  const lengths = lengthsOf(standings);
  const told = { game, ...setup, opening: splitWords(setup.opening).join(" ") };
  return {
    file: "strategies",
    columns: [
      ...keys,
      "loss_chance",
      ...lengths.map((length) => `in_${length}`),
      "lost",
      ...Object.keys(told),
    ],
    rows: standings.map((one) => [
      ...keys.map((key) => one[key]),
      lossChance(one),
      ...lengths.map((length) => one.distribution[length] ?? 0),
      one.lost.join(" "),
      ...Object.values(told),
    ]),
  };
}

function summary(one: Standing): string {
  const weighted = one.weighted_mean ? ` (weighted ${one.weighted_mean.toFixed(4)})` : "";
  const losses = `${count(one.lost.length)} lost, a chance of ${percent(lossChance(one))}`;
  return `${strategyTitle(one.name)}: opens ${upper(one.opener)}, mean ${one.mean.toFixed(4)}${weighted}, ${losses}`;
}

function lossChance(one: Standing): number {
  return one.loss_chance ?? one.lost.length / one.games;
}

function lengthsOf(standings: readonly Standing[]): number[] {
  const seen = standings.flatMap(({ distribution }) => Object.keys(distribution).map(Number));
  return [...new Set(seen)].sort((a, b) => a - b);
}
