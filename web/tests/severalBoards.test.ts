import assert from "node:assert/strict";
import { test } from "node:test";
import {
  confirmed,
  isPending,
  pendingOf,
  shownClue,
  tableOfTurns,
  turnsOf,
  withClue,
} from "../src/views/boards/turns";

const TURNS = ["crate:BBBBB,GGGGG,BBBYB", "fight:BBBBB,-,GGGGG", "mound:GGGGG,-,-"];

test("a guess becomes a turn once each unsolved board is confirmed, in any order", () => {
  const before = TURNS.slice(0, 1);
  const half = confirmed(before, { ...pendingOf("fight", 3), board: 2 }, "GGGGG");
  assert.deepEqual([half.turns, half.pending?.board], [before, 0]);
  assert.ok(half.pending && isPending(half.pending, 3));
  assert.deepEqual(confirmed(before, half.pending, "BBBBB"), {
    turns: TURNS.slice(0, 2),
    pending: undefined,
  });
});

test("the player's colours stand over the forced ones", () => {
  assert.equal(shownClue("?Y??B", "GGBYY"), "GYBYB");
  assert.equal(shownClue("?Y???"), "BYBBB");
});

test("a row that passes through all green loses none of the rows under it", () => {
  const table = tableOfTurns(TURNS, 3);
  const won = withClue(table, 0, 0, "GGGGG");
  assert.deepEqual(turnsOf(won), ["crate:GGGGG,GGGGG,BBBYB", "fight:-,-,GGGGG"]);
  assert.deepEqual(turnsOf(withClue(won, 0, 0, "BBBBB")), TURNS);
});

test("a board that is no longer solved gets the later guesses back", () => {
  const [, second] = turnsOf(withClue(tableOfTurns(TURNS, 3), 1, 0, "GGGBG"));
  assert.equal(second, "fight:BBBBB,BBBBB,GGGGG");
});

test("a damaged guess in storage is not taken up", () => {
  assert.ok(!isPending(pendingOf("fight", 2), 3));
  assert.ok(!isPending({ ...pendingOf("fight", 3), marks: ["?", "?", "?"] }, 3));
});
