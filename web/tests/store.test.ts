import "./browser";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import version1 from "../../tests/e2e/backup-1.json";
import version2 from "../../tests/e2e/backup-2.json";
import { usualOpener } from "../src/app/usualOpener";
import { type NewGame, NYT, SOMEONE, start, turnsOf } from "../src/record";
import { addAnswers, addedAnswers, playedAnswers } from "../src/store/answers";
import { exportBackup, importBackup } from "../src/store/backup";
import { keptBoard } from "../src/store/board";
import {
  changeGames,
  countedGames,
  deleteGame,
  editGame,
  gameById,
  games,
  now,
  reconcileGames,
} from "../src/store/games";
import { wordLists } from "../src/store/lists";
import { currentReview, saveReview } from "../src/store/reviews";
import { changeSetting, settings } from "../src/store/settings";
import { troubles } from "../src/store/storage";
import { undoLast } from "../src/ui/Toast";
import { backupOf, fillStorage } from "./browser";
import { DORDLE, game, ORIGINAL, OTHER_WIN, TODAY, WON, YESTERDAY } from "./examples";

const oldGame = (id: string, kind: string, date: string, turns: string[], rules = NYT) => ({
  [`games/${id}`]: { version: 1, saved: 1, data: { id, kind, date, game: rules, turns } },
});

function startGame(added: NewGame): string {
  const id = now().newId();
  changeGames((all) => start(all, { ...added, id }, now()).games);
  return id;
}

const stored = (key: string, data: object, version = 2) => ({ [key]: { version, saved: 1, data } });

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
      [board.id, board.day, turnsOf(board), board.rows[0].marks, board.draft.guess, board.asked],
      ["b", TODAY, ["crane:BYBBG"], ["?Y??G"], "pu", ["count"]],
    );
    assert.deepEqual(playedAnswers.value, [{ word: "murky", date: YESTERDAY }]);
    assert.equal(addedAnswers.value.length, 2);
    assert.equal(wordLists.get("d").guesses, "crème sauce épice");
    assert.deepEqual([settings.value.opener, settings.value.help], ["crane", "hints"]);
    assert.deepEqual(troubles.value, []);
    assert.deepEqual(JSON.parse(exportBackup()), version1);
  });
}

for (const [source, load] of Object.entries({
  storage: () => fillStorage(version2.records),
  "a backup": () => importBackup(backupOf(version2.records)),
})) {
  test(`version 2 opens whole from ${source}, and is exported as it was`, async () => {
    await load();
    const theirs = Object.entries(version2.records).filter(([key]) => key.startsWith("games/"));
    assert.equal(theirs.length, 4);
    for (const [, { data }] of theirs) assert.deepEqual(gameById(data.id), data);
    const board = keptBoard.value;
    assert.deepEqual([turnsOf(board), board.draft.guess], [["crane:BBBBB"], "mo"]);
    assert.deepEqual([wordLists.items.value.length, addedAnswers.value.length], [1, 2]);
    assert.deepEqual([settings.value.game.maxGuesses, settings.value.opener], [7, "crane"]);
    assert.deepEqual(troubles.value, []);
    assert.deepEqual(JSON.parse(exportBackup()), version2);
  });
}

test("version 2's half-coloured guess on several boards becomes the last row", () => {
  const pending = { guess: "moist", marks: ["?????", "?Y??G"], done: [], board: 1 };
  const old = version2.records["games/myb67syw3ovtw0"].data;
  const data = { ...old, game: DORDLE, turns: ["crane:GGGGG,BBBBB"], extra: { pending } };
  fillStorage(stored(`games/${old.id}`, data));
  const { turns, colouring, extra } = gameById(old.id);
  assert.deepEqual([turns, colouring, extra], [["crane:GGGGG,BBBBB", "moist:-,BYBBG"], true, {}]);
});

test("a list that was made on two phones is one list, with the games of both", async () => {
  const { data: fruit } = version2.records["lists/myb4buzl1z9dzg"];
  wordLists.put({ ...fruit, id: "ours" });
  const played = {
    ...version2.records["games/myb4c8mq3dcbq2"].data,
    game: { ...NYT, name: fruit.id },
  };
  const file = backupOf({
    ...stored(`lists/${fruit.id}`, fruit, 1),
    ...stored("lists/other", { ...fruit, id: "other", guesses: "apple mango" }, 1),
    ...stored(`games/${played.id}`, played),
  });
  await importBackup(file);
  assert.equal((await importBackup(file)).added, 0);
  const lists = wordLists.items.value.map(({ id, name }) => [id, name]);
  assert.deepEqual(lists, [
    ["other", "Fruit 2"],
    ["ours", "Fruit"],
  ]);
  assert.equal(gameById(played.id).game.name, "ours");
});

test("an imported game that was then corrected is not imported again", async () => {
  for (const isHere of [false, true]) {
    fillStorage();
    if (isHere) startGame(game(["crane:BYBBB"], { day: YESTERDAY }));
    const file = backupOf({ "games/a": version1.records["games/a"] });
    await importBackup(file);
    const turns = ["crane:BYBBY", "murky:GGGGG"];
    editGame(games.value[0].id, { turns });
    assert.equal((await importBackup(file)).added, 0);
    assert.deepEqual(
      games.value.map((one) => one.turns),
      [turns],
    );
  }
});

test("an undo is gone after the player's next change, and outlasts Serai's own", () => {
  const [first, second] = [startGame(game(WON)), startGame(game(OTHER_WIN))];
  deleteGame(first);
  saveReview(second, { par: 3.4, cost: 0.1, luck: 1.5, turns: [] });
  undoLast();
  assert.ok(gameById(first));
  deleteGame(first);
  editGame(second, { player: "Ann" });
  undoLast();
  assert.equal(gameById(first), undefined);
});

test("a habit takes several games of this game, and a named opener is for its language", () => {
  const spanish = { ...NYT, name: "es" };
  startGame(game(["crane:BBBBB,BBBBB"], { game: DORDLE }));
  startGame(game(["señor:BBBBB"], { game: spanish }));
  assert.deepEqual([usualOpener(NYT), usualOpener(spanish)], [undefined, undefined]);
  for (const _more of [1, 2]) startGame(game(["señor:BBBBB"], { game: spanish }));
  assert.deepEqual([usualOpener(NYT), usualOpener(spanish)], [undefined, "señor"]);
  changeSetting("opener", "crane");
  assert.deepEqual([usualOpener(DORDLE), usualOpener(spanish)], ["crane", "señor"]);
});

test("version 1's kinds become days and players, and a changed game is stored as version 3", () => {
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
  assert.equal(JSON.parse(localStorage["serai:games/link"]).version, 3);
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

test("a review is out of date once its standard or an answer that it remembers changes", () => {
  const id = startGame(game(WON, { day: YESTERDAY }));
  saveReview(id, { par: 3.3, cost: 0.1, luck: 1.4, turns: [] });
  addAnswers([{ word: "muggy", date: "2026-01-01" }]);
  assert.equal(currentReview(gameById(id)).par, 3.3);
  changeSetting("rememberAnswers", true);
  assert.equal(currentReview(gameById(id)), undefined);
  saveReview(id, { par: 3.4, cost: 0.1, luck: 1.5, turns: [] });
  addAnswers([{ word: "panda", date: TODAY }]);
  assert.equal(currentReview(gameById(id)).par, 3.4);
  addAnswers([{ word: "murky", date: "2026-02-01" }]);
  assert.equal(currentReview(gameById(id)), undefined);
});
