import "./browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import version1 from "../../tests/e2e/backup-1.json";
import { NYT, SOMEONE, turnsOf } from "../src/record";
import { addAnswers, addedAnswers, playedAnswers } from "../src/store/answers";
import { exportBackup, importBackup } from "../src/store/backup";
import { keptBoard } from "../src/store/board";
import {
  countedGames,
  deleteGame,
  editGame,
  gameById,
  games,
  reconcileGames,
  startGame,
} from "../src/store/games";
import { wordLists } from "../src/store/lists";
import { currentReview, saveReview } from "../src/store/reviews";
import { changeSetting, settings } from "../src/store/settings";
import { troubles } from "../src/store/storage";
import { backupOf, fillStorage } from "./browser";
import { game, ORIGINAL, OTHER_WIN, TODAY, WON, YESTERDAY } from "./examples";

const oldGame = (id: string, kind: string, date: string, turns: string[], rules = NYT) => ({
  [`games/${id}`]: { version: 1, saved: 1, data: { id, kind, date, game: rules, turns } },
});

beforeEach(() => fillStorage());

for (const [source, load] of Object.entries({
  storage: () => fillStorage(version1.records),
  "a backup": () => importBackup(backupOf(version1.records)),
})) {
  test(`version 1 opens whole from ${source}, and is exported as it was`, async () => {
    await load();
    reconcileGames();
    assert.deepEqual(
      games.value.map(({ id, day, player, turns, review }) => [id, day, player, turns, review]),
      [
        ["b", TODAY, null, ["crane:BYBBG"], undefined],
        ["a", YESTERDAY, null, ["crane:BYBBB", "murky:GGGGG"], { par: 3.2, cost: 0.1, luck: 1.3 }],
      ],
    );
    const board = keptBoard.value;
    assert.deepEqual(
      [board.id, board.day, turnsOf(board), board.rows[0].marks, board.draft.guess, board.rung],
      ["b", TODAY, ["crane:BYBBG"], "?Y??G", "pu", 1],
    );
    assert.deepEqual(playedAnswers.value, [{ word: "murky", date: YESTERDAY }]);
    assert.equal(addedAnswers.value.length, 2);
    assert.equal(wordLists.get("d").guesses, "crème sauce épice");
    assert.deepEqual([settings.value.opener, settings.value.help], ["crane", "hints"]);
    assert.deepEqual(troubles.value, []);
    assert.deepEqual(JSON.parse(exportBackup()), version1);
  });
}

test("version 1's kinds become days and players, and a changed game is stored as version 2", () => {
  fillStorage({
    ...oldGame("daily", "daily", "2026-02-04", WON),
    ...oldGame("extra", "practice", "2026-02-03", WON),
    ...oldGame("link", "link", "2026-02-02", WON),
    ...oldGame("list", "daily", "2026-02-01", WON, ORIGINAL),
  });
  assert.deepEqual(
    games.value.map(({ day, started, player }) => [day, started, player]),
    [
      ["2026-02-04", "2026-02-04", null],
      [null, "2026-02-03", null],
      [null, "2026-02-02", SOMEONE],
      [null, "2026-02-01", null],
    ],
  );
  assert.deepEqual(playedAnswers.value, [{ word: "verse", date: "2026-02-04" }]);
  editGame("link", { player: null });
  assert.equal(countedGames.value.length, 4);
  assert.equal(JSON.parse(localStorage["serai:games/link"]).version, 2);
});

test("two daily games of version 1 are both kept, and one has the day", () => {
  fillStorage({
    ...oldGame("a", "daily", TODAY, WON),
    ...oldGame("b", "daily", TODAY, OTHER_WIN.slice(0, 1)),
  });
  reconcileGames();
  assert.deepEqual([gameById("a").day, gameById("b").day], [TODAY, null]);
  assert.equal(gameById("b").maybeDay, TODAY);
});

test("a backup adds to today's game, and names the setting that stayed", async () => {
  const id = startGame(game(["crane:BYBBG", "verse:GGGGG"], { day: TODAY }));
  changeSetting("theme", "light");
  const theme = { ...version1.records["settings/theme"], saved: 1 };
  const file = backupOf({ ...version1.records, "settings/theme": theme });
  for (const _time of [1, 2]) {
    const merged = await importBackup(file);
    assert.deepEqual([merged.settingsKept, merged.conflicts], [{ theme: "dark" }, 0]);
    assert.deepEqual(
      games.value.map((one) => one.id),
      [id, "a"],
    );
  }
});

test("a backup brings back a game that was deleted, and deletes none", async () => {
  const id = startGame(game(WON));
  const before = new File([exportBackup()], "before.json");
  deleteGame(id);
  const after = new File([exportBackup()], "after.json");
  await importBackup(before);
  await importBackup(after);
  assert.deepEqual(gameById(id).turns, WON);
});

test("a review is out of date once an earlier day's answer is added", () => {
  const id = startGame(game(WON, { day: YESTERDAY }));
  saveReview(id, { par: 3.4, cost: 0.1, luck: 1.5, turns: [] });
  addAnswers([{ word: "panda", date: TODAY }]);
  assert.equal(currentReview(gameById(id)).par, 3.4);
  addAnswers([{ word: "murky", date: "2026-02-01" }]);
  assert.equal(currentReview(gameById(id)), undefined);
});
