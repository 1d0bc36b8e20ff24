import "./browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addDays, NYT } from "../src/record";
import { exportBackup, importBackup } from "../src/store/backup";
import { bringInGame, countedGames, games } from "../src/store/games";
import {
  addGrids,
  days,
  deleteGrids,
  type Grid,
  players,
  recordOf,
  rename,
  sortOut,
  YOU,
} from "../src/views/friends/store";
import { fillStorage } from "./browser";
import { TODAY, WON, YESTERDAY } from "./examples";

const grid = (player: string, day = TODAY, guesses = 3): Grid => ({
  player,
  day,
  hard: false,
  clues: [...Array(guesses - 1).fill("BYBBG"), "GGGGG"],
  guesses,
});

const table = (day = TODAY) =>
  days.value.get(day)?.map(({ player, clues }) => `${player} ${clues.length}`);

const withWords = (player: string | null) =>
  bringInGame({ game: NYT, origin: "brought", day: TODAY, player, turns: WON });

beforeEach(() => fillStorage());

test("a second import adds only what is new, and can be undone", () => {
  addGrids([grid("Ann")]);
  const again = [grid("Ann"), grid("Ann", TODAY, 2), grid("Bo")];
  assert.deepEqual(sortOut(again), { fresh: [grid("Bo")], same: 1, different: 1 });
  const undo = addGrids(again);
  assert.deepEqual(table(), ["Ann 3", "Bo 3"]);
  undo();
  assert.deepEqual(table(), ["Ann 3"]);
});

test("a new name holds for later imports and for the friend's words", () => {
  addGrids([grid("+44 7700")]);
  withWords("+44 7700");
  rename("+44 7700", "Ann");
  addGrids([grid("+44 7700", YESTERDAY)]);
  assert.deepEqual(players.value, ["Ann"]);
  assert.ok(recordOf(grid("Ann")));
});

test("undoing a merge brings back both grids of a day", () => {
  addGrids([grid("Ann"), grid("Annie", TODAY, 4)]);
  const undo = rename("Annie", "Ann");
  assert.deepEqual(table(), ["Ann 3"]);
  undo();
  assert.deepEqual(table(), ["Ann 3", "Annie 4"]);
});

test("a deleted player leaves no trace of their name, and comes back whole", () => {
  addGrids([grid("Ann Lee"), grid("Bo")]);
  rename("Ann Lee", "Ann");
  withWords("Ann");
  const undo = deleteGrids(({ player }) => player === "Ann");
  assert.deepEqual([table(), games.value], [["Bo 3"], []]);
  assert.doesNotMatch(exportBackup(), /Ann Lee/);
  undo();
  assert.deepEqual(table(), ["Ann 3", "Bo 3"]);
  assert.ok(recordOf(grid("Ann")));
});

test("the owner's game stands in the table, and no grid enters the owner's record", () => {
  addGrids([grid("Me", TODAY, 6), grid("Me", YESTERDAY), grid("Bo")]);
  withWords(null);
  rename("Me", YOU);
  assert.deepEqual(table(), [`You ${WON.length}`, "Bo 3"]);
  deleteGrids(() => true);
  assert.equal(countedGames.value.length, 1);
});

test("a year of ten players is small, and a backup restores it", async () => {
  const dates = Array.from({ length: 365 }, (_, back) => addDays(TODAY, -back));
  addGrids(dates.flatMap((day) => [..."ABCDEFGHIJ"].map((id) => grid(`Player ${id}`, day, 4))));
  const backup = exportBackup();
  assert.ok(backup.length < 250_000);
  fillStorage();
  await importBackup(new File([backup], "serai.json"));
  assert.deepEqual([days.value.size, players.value.length], [365, 10]);
});

test("a bare score counts until its grid arrives", () => {
  const full = grid("Ann", "2026-03-01", 3);
  addGrids([{ ...full, clues: [] }]);
  assert.equal(days.value.get(full.day)?.[0]?.guesses, 3);
  addGrids([full]);
  assert.deepEqual(days.value.get(full.day), [full]);
  assert.equal(sortOut([{ ...full, clues: [] }]).same, 1);
});
