import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Board,
  blank,
  draftWord,
  eraseLetter,
  fill,
  isOver,
  markedTurns,
  NYT,
  nextBoard,
  play,
  recolour,
  tapTile,
  turnsOf,
  typeLetter,
  win,
  withTurns,
} from "../src/record";
import { now, QUORDLE } from "./examples";

const THREE = { ...QUORDLE, boards: 3 };
const TURNS = ["crate:BBBBB,GGGGG,BBBYB", "fight:BBBBB,-,GGGGG", "mound:GGGGG,-,-"];

const typed = (keys: string, board = blank([], NYT, now), length = 5) =>
  [...keys].reduce((open, key) => typeLetter(open, key, length), board);
const after = (turns: string[], game = THREE) => withTurns(blank([], game, now), { turns });
const on = (board: Board, active: number) => ({ ...board, active });

test("a whole word waits on the board, and typing on plays it", () => {
  assert.deepEqual([typed("crane").rows, draftWord(typed("crane"))], [[], "crane"]);
  assert.deepEqual(turnsOf(typed("cranebybbgmoistb")), ["crane:BYBBG", "moist:BBBBB"]);
});

test("a correction changes its one tile, though later rows were coloured as offered", () => {
  let board = fill(play(typed("slateyggbg"), "clash"), "clash:BGGYB");
  board = fill(play(tapTile(board, 1, 3), "flask"), "flask:BGGGB");
  board = recolour(board, 0, "YGGBB");
  assert.deepEqual(markedTurns(board), ["slate:YGGBB", "clash:BGGGB", "flask:BGGGB"]);
  assert.equal(fill(board, "flask:BGGYB"), board);
});

test("a tap on an earlier row leaves the offered greens of the later ones", () => {
  let board = fill(play(typed("cranebygbg"), "stare"), "stare:BBGYG");
  board = tapTile(fill(play(board, "share"), "share:BBGYG"), 0, 2);
  assert.deepEqual(markedTurns(board), ["crane:BYBBG", "stare:BBGYG", "share:BBGYG"]);
});

test("the player's colours stand over the forced ones", () => {
  const board = tapTile(play(typed("cranebybbg"), "horse"), 1, 0);
  assert.equal(markedTurns(board)[1], "horse:Y????");
  assert.equal(turnsOf(fill(board, "horse:BBYBG"))[1], "horse:YBYBG");
});

test("a row that Backspace reopened keeps its colours", () => {
  assert.deepEqual(turnsOf(typed("km", eraseLetter(typed("cranebybbg")))), ["crank:BYBBG"]);
});

test("each unsolved board gets its colours, in any order", () => {
  const half = win(on(play(after(TURNS.slice(0, 1)), "fight"), 2));
  assert.deepEqual([half.colouring, half.active], [true, 0]);
  const whole = nextBoard(half);
  assert.deepEqual([turnsOf(whole), whole.colouring], [TURNS.slice(0, 2), undefined]);
  assert.ok(isOver(typed("moundggggg", whole)));
});

test("a row that passes through all green loses none of the rows under it", () => {
  const won = recolour(on(after(TURNS), 0), 0, "GGGGG");
  assert.deepEqual(turnsOf(won), ["crate:GGGGG,GGGGG,BBBYB", "fight:-,-,GGGGG"]);
  assert.deepEqual(turnsOf(recolour(won, 0, "BBBBB")), TURNS);
});

test("a board that is no longer solved gets the later guesses back", () => {
  assert.equal(turnsOf(recolour(on(after(TURNS), 1), 0, "GGGBG"))[1], "fight:BBBBB,BBBBB,GGGGG");
});

test("in a sequence, the next board shows once the one before it is solved", () => {
  const first = typed("cranebybbgverse", after([], { ...THREE, sequence: true }));
  assert.deepEqual(turnsOf(first), ["crane:BYBBG,?,?"]);
  const second = typed("ggggg", first);
  assert.deepEqual(turnsOf(second), ["crane:BYBBG,BBBBB,?", "verse:GGGGG,BBBBB,?"]);
  assert.deepEqual([second.active, second.colouring], [1, true]);
});

test("a given first letter is typed once, and then need not be", () => {
  const given = typed("m", blank([], { ...NYT, first: "" }, now), 6);
  assert.equal(given.game.first, "m");
  for (const keys of ["aison", "maison"]) {
    assert.deepEqual(turnsOf(typed(`${keys}gbbybb`, given, 6)), ["maison:GBBYBB"]);
  }
});

test("Python's word on a win stands over the colours", () => {
  assert.ok(!isOver({ ...typed("craneggggg"), won: false }));
});
