import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, counts, edit, isFinished, pastAnswers, start } from "../src/record";
import { bringInAll, withoutImport } from "../src/record/history";
import { matching } from "../src/views/review/search";
import { game, LOST, now, OTHER_WIN, TODAY, WON, YESTERDAY } from "./examples";

const LOST_WORDS = LOST.map((turn) => turn.slice(0, 5));
const HISTORY = [
  game(WON, { day: YESTERDAY }),
  game(OTHER_WIN, { maybeDay: "2026-02-01" }),
  game([], { day: "2026-01-15", words: LOST_WORDS }),
];

test("a second import adds nothing, and an uncertain day is no fact", () => {
  const first = bringInAll([], HISTORY, now);
  const second = bringInAll(first.games, HISTORY, now);
  assert.deepEqual([first.added.length, second.added, second.completed], [3, [], []]);
  assert.deepEqual(pastAnswers(first.games), [{ word: "verse", date: YESTERDAY }]);
});

test("an import completes a game that was begun here, and its undo brings that back", () => {
  const { games } = start([], game(WON.slice(0, 1), { day: YESTERDAY }), now);
  const imported = bringInAll(games, HISTORY, now);
  assert.deepEqual([imported.added.length, imported.games.every(isFinished)], [2, true]);
  assert.deepEqual(withoutImport(imported.games, imported), games);
});

test("a loss without colours counts, and is the same game once it has them", () => {
  const { games, added } = bringInAll([], HISTORY.slice(2), now);
  assert.ok(counts(games[0]));
  const coloured = edit(games, added[0].id, { turns: LOST, answer: "wight" });
  assert.equal(coloured[0].words, undefined);
  assert.deepEqual(bringInAll(coloured, HISTORY.slice(2), now).games, coloured);
});

test("the same words on many days are as many games", () => {
  const days = Array.from({ length: 20 }, (_, back) => game(WON, { day: addDays(TODAY, -back) }));
  assert.equal(bringInAll([], days, now).added.length, 20);
});

test("games are found by a word, or by a day as people write it", () => {
  const { games } = bringInAll([], HISTORY, now);
  const found = (query: string) => matching(games, query).map((one) => games.indexOf(one));
  for (const query of ["15 Jan", "January 15th, 2026", "2026-01", "night", " FIGHT "]) {
    assert.deepEqual(found(query), [2], query);
  }
  assert.deepEqual([found("2026"), found("verse mar"), found("16 jan")], [[0, 1, 2], [0], []]);
});
