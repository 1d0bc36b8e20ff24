import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Board,
  blank,
  bringOnto,
  counts,
  current,
  inMode,
  isFinished,
  mayShow,
  NYT,
  nextBoard,
  play,
  type State,
  save,
  setRules,
  start,
  turnsOf,
  typeLetter,
  withTurns,
} from "../src/record";
import {
  boardFromParams,
  boardToParams,
  rulesFromParams,
  rulesToParams,
} from "../src/record/links";
import { game, LOST, now, ORIGINAL, QUORDLE, TODAY, WON, YESTERDAY } from "./examples";

const HARD = inMode(NYT, "hard");
const device = { ...now, chosen: NYT, hasGame: (name: string) => name !== "gone" };
const empty = (rules = NYT): State => ({ games: [], board: blank([], rules, now) });
const edited = (state: State, change: (board: Board) => Board) =>
  save(state.games, change(state.board), now);
const playing = (turns: string[], state = empty()) =>
  edited(state, (board) => withTurns(board, { turns }));
const link = (query: string) => boardFromParams(new URLSearchParams(query), now);

test("the rows of a deleted list never land on today's puzzle", () => {
  const { games, board } = playing(["crane:BYBBG"], empty({ ...NYT, name: "gone" }));
  const next = current(games, board, { ...device, chosen: board.game });
  assert.deepEqual([next.game.name, next.day, next.rows], ["nyt", TODAY, []]);
});

test("another game opens another board, and the first is there on return", () => {
  const nyt = playing(["crane:BYBBG"]);
  const other = playing(["slate:BBBBB"], setRules(nyt, ORIGINAL, now));
  assert.deepEqual(turnsOf(setRules(other, NYT, now).board), ["crane:BYBBG"]);
  assert.deepEqual(
    other.games.map((one) => [one.game.name, one.turns]),
    [
      ["nyt", ["crane:BYBBG"]],
      ["original", ["slate:BBBBB"]],
    ],
  );
});

test("hard mode changes a game under way, and not a finished one", () => {
  assert.ok(setRules(playing(["crane:BYBBG"]), HARD, now).games[0].game.hard);
  const won = playing(WON);
  assert.equal(setRules(won, HARD, now).games, won.games);
});

test("unstarred share text is in normal mode, whatever the board's", () => {
  const { games } = bringOnto(empty(HARD), { turns: WON, day: TODAY, hard: false }, now);
  assert.deepEqual([games.length, games[0].game.hard], [1, false]);
});

test("a screenshot goes on from the open game, and a finished one alone is of no day", () => {
  const onto = bringOnto(playing(["crane:BBBBB"]), { turns: WON }, now);
  assert.deepEqual([onto.games.length, onto.games[0].day, onto.games[0].turns], [1, TODAY, WON]);
  const [alone] = bringOnto(empty(), { turns: WON }, now).games;
  assert.deepEqual([alone.day, alone.maybeDay], [null, TODAY]);
});

test("a game of any kind is open again after a restart, and a dealt one after midnight too", () => {
  const quordle = playing(["crane:BBBYB,GGGBB,BBYBG,BYBBB"], empty(QUORDLE));
  assert.equal(current(quordle.games, quordle.board, device).id, quordle.board.id);
  const tomorrow = { ...device, today: "2026-03-03" };
  assert.deepEqual(current(quordle.games, quordle.board, tomorrow).rows, []);
  const board = { ...empty().board, day: null, origin: "dealt", secret: ["verse"] };
  const dealt = playing(["crane:BYBBG"], { games: [], board });
  assert.equal(current(dealt.games, dealt.board, tomorrow).id, board.id);
});

test("share text of several boards is a game of several boards, whichever was open", () => {
  const turns = ["crane:GGGGG,BBBBB", "moist:-,GGGGG"];
  const { games } = bringOnto(playing(["crane:BYBBG"]), { turns, day: TODAY }, now);
  const { game: rules, day } = games[1];
  assert.deepEqual([rules.name, rules.boards, rules.maxGuesses, day], ["everyday", 2, 7, null]);
  assert.ok(counts(games[1]));
});

test("a sixth row is not a loss until it has been coloured", () => {
  const sixth = edited(playing(LOST.slice(0, 5)), (board) => play(board, "light"));
  assert.ok(!isFinished(sixth.games[0]));
  assert.ok(counts(edited(sixth, nextBoard).games[0]));
  const typed = edited(sixth, (open) =>
    [..."bgggg"].reduce((board, letter) => typeLetter(board, letter, 5), open),
  );
  assert.deepEqual([typed.games[0].turns, isFinished(typed.games[0])], [LOST, true]);
});

test("with hints, only what was asked for shows", () => {
  const viewer = { help: "hints", today: TODAY, games: [] };
  assert.ok(!mayShow({ help: "openers", asked: [] }, viewer));
  assert.ok(mayShow({ help: "openers", asked: [] }, { ...viewer, help: null }));
  assert.ok(!mayShow({ help: "words", asked: ["letter", "count"] }, viewer));
  assert.ok(mayShow({ help: "words", asked: ["words"] }, viewer));
  const everything = { ...viewer, help: "everything" };
  assert.ok(mayShow({ help: "best", asked: [] }, everything));
  assert.ok(!mayShow({ help: "best", asked: [], dealt: true }, everything));
});

test("a day's words are hidden until the owner has finished that day", () => {
  const shown = (date: string | null, turns: string[] = [], day = TODAY) => {
    const games = turns.length ? start([], game(turns, { day }), now).games : [];
    return mayShow({ wordsOf: NYT, date }, { help: "hints", today: TODAY, games });
  };
  assert.deepEqual([shown(TODAY), shown(null), shown("2026-03-03")], [false, false, false]);
  assert.deepEqual([shown(TODAY, WON), shown(null, WON), shown(YESTERDAY)], [true, true, true]);
  assert.ok(!shown(YESTERDAY, WON.slice(0, 1), YESTERDAY));
});

test("the links of the first release open as they did, and are written the same", () => {
  for (const query of [
    "game=original&hard=1&turns=fight:BGGGG",
    "game=nyt&date=2025-01-02&turns=crane:BYBBG,verse:GGGGG",
    "game=scrabble&limit=3&strategy=minimax&turns=serai:BBBBY",
    "game=common&strategy=entropy",
  ]) {
    const { board, problems } = link(query);
    const written = Object.entries(boardToParams(board)).filter(([, value]) => value);
    assert.equal(written.map((pair) => pair.join("=")).join("&"), query);
    assert.deepEqual([problems, board.day], [[], null]);
  }
  assert.deepEqual(turnsOf(link("turns=FIGHT:bgggg").board), ["fight:BGGGG"]);
});

test("links carry every rule, and say what they could not honour", () => {
  const rules = {
    name: "es",
    hard: true,
    strict: true,
    maxGuesses: 30,
    first: "ñ",
    added: ["ñandu"],
  };
  assert.deepEqual(
    rulesFromParams(new URLSearchParams(JSON.parse(JSON.stringify(rulesToParams(rules))))),
    rules,
  );
  const sequence = { ...QUORDLE, maxGuesses: 10, sequence: true };
  assert.deepEqual(link("game=everyday&boards=4&sequence=1&limit=10&hard=1").board.game, sequence);
  assert.deepEqual(link("limit=0&date=soon&turns=crane:BYBBG,mo").problems, [
    "This link’s guess limit is not from 1 to 100, so 6 is used.",
    "This link’s date can’t be read, so today’s is used.",
    "This link is damaged from row 2 on.",
  ]);
});

test("a link holds the turns of several boards, and tiles that are no letters", () => {
  for (const [query, turns] of [
    ["boards=3&turns=crane:GGGGG,BBBBB,?,moist:-,BYBBB,?", 2],
    [`game=nerdle6&turns=${encodeURIComponent("4*7=28:BBYGBB,9+3=12:BBBGBB")}`, 2],
  ]) {
    const { board, problems } = link(query);
    assert.deepEqual([board.rows.length, problems], [turns, []]);
  }
  assert.equal(link("boards=3&turns=crane:GGGGG,BBBBB").problems.length, 1);
});
