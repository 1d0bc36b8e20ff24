import assert from "node:assert/strict";
import { test } from "node:test";
import {
  bringIn,
  broughtGame,
  counts,
  edit,
  find,
  inMode,
  isFinished,
  NYT,
  noteClash,
  noteReview,
  pastAnswers,
  puzzleOf,
  reconcile,
  remove,
  restore,
  sameRules,
  setDay,
  start,
} from "../src/record";
import { game, LOST, now, ORIGINAL, OTHER_WIN, TODAY, WON, YESTERDAY } from "./examples";

const REVIEW = { par: 3.4, cost: 0.1, luck: 1.5 };

test("a screenshot, a typed answer and starred share text make one record", () => {
  const shot = bringIn([], broughtGame({ turns: LOST }, NYT, TODAY), now);
  assert.deepEqual(pastAnswers(shot.games), []);
  const told = edit(shot.games, shot.id, { answer: "wight" });
  const text = broughtGame({ turns: LOST, day: YESTERDAY }, NYT, TODAY);
  const { games, id } = bringIn(told, text, now, true);
  assert.equal(id, shot.id);
  assert.deepEqual(
    games.map((one) => [one.day, one.maybeDay, one.game.hard, one.answer]),
    [[YESTERDAY, undefined, true, "wight"]],
  );
  assert.deepEqual(pastAnswers(games), [{ word: "wight", date: YESTERDAY }]);
});

test("no setting changes a game that is brought in", () => {
  const chosen = { ...inMode(ORIGINAL, "strict"), maxGuesses: 3 };
  assert.ok(sameRules(broughtGame({ turns: WON, day: TODAY }, chosen, TODAY).game, NYT));
});

test("a different game for a taken day is kept, and the player decides", () => {
  const first = start([], game(WON, { day: TODAY }), now);
  const second = bringIn(first.games, game(OTHER_WIN, { day: TODAY }), now);
  assert.equal(puzzleOf(second.games, TODAY).id, first.id);
  assert.equal(find(second.games, second.id).maybeDay, TODAY);
  const decided = setDay(second.games, second.id, TODAY, TODAY);
  assert.deepEqual(pastAnswers(decided), [{ word: "murky", date: TODAY }]);
  assert.equal(decided.length, 2);
});

test("a day that can have no puzzle is refused", () => {
  const { games, id } = start([], game(WON), now);
  for (const day of ["2031-01-01", "2020-01-01", "2026-02-30"]) {
    assert.equal(setDay(games, id, day, TODAY), games);
  }
});

test("only the owner's own possible games count", () => {
  const others = [
    game(WON, { day: TODAY, player: "Ann" }),
    game(WON, { day: TODAY, origin: "dealt", secret: ["verse"] }),
  ].reduce((games, one) => start(games, one, now).games, []);
  const own = start(others, game(WON, { day: TODAY }), now);
  assert.deepEqual(own.games.filter(counts), [find(own.games, own.id)]);
  const impossible = noteClash(own.games, own.id, "Row 2 does not fit row 1.");
  assert.deepEqual([impossible.filter(counts), pastAnswers(impossible)], [[], []]);
  assert.equal(pastAnswers(edit(impossible, own.id, { turns: OTHER_WIN })).length, 1);
});

test("several boards are finished when each is solved", () => {
  const two = { ...ORIGINAL, boards: 2, maxGuesses: 7 };
  assert.ok(!isFinished({ game: two, turns: ["crane:GGGGG,BYBBG"] }));
  assert.ok(isFinished({ game: two, turns: ["crane:GGGGG,BYBBG", "verse:-,GGGGG"] }));
});

test("a review goes when what it graded changes", () => {
  const { games, id } = start([], game(WON, { day: TODAY }), now);
  const graded = noteReview(games, id, REVIEW);
  assert.deepEqual(find(edit(graded, id, { player: "Ann" }), id).review, REVIEW);
  for (const changed of [
    edit(graded, id, { game: inMode(NYT, "hard") }),
    edit(graded, id, { turns: OTHER_WIN }),
    setDay(graded, id, YESTERDAY, TODAY),
  ]) {
    assert.equal(find(changed, id).review, undefined);
  }
});

test("each of two deleted games comes back, for thirty days", () => {
  const a = start([], game(WON, { day: TODAY }), now);
  const b = start(a.games, game(OTHER_WIN), now);
  const gone = remove(remove(b.games, a.id, TODAY), b.id, TODAY);
  assert.deepEqual(pastAnswers(gone), []);
  assert.equal(JSON.stringify(restore(restore(gone, a.id), b.id)), JSON.stringify(b.games));
  assert.equal(reconcile(gone, "2026-04-01").length, 2);
  assert.equal(reconcile(gone, "2026-04-02").length, 0);
});

test("copies of a day's game from two devices become one", () => {
  const [here] = start([], game(WON.slice(0, 1), { day: TODAY }), now).games;
  const [there] = start([], game(WON, { day: TODAY }), now).games;
  const games = reconcile([there, here], TODAY, (id) => id === here.id);
  assert.deepEqual(
    games.map(({ id, turns }) => [id, turns]),
    [[here.id, WON]],
  );
});
