/** Random sequences of what a player does, in two tabs, with the record's rules checked after each. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as record from "../src/record";
import {
  type Board,
  type GameRecord,
  type Games,
  NYT,
  type Rules,
  type State,
} from "../src/record";
import { LOST, ORIGINAL, OTHER_WIN, TODAY, WON } from "./examples";

const SEEDS = Number(process.env.SERAI_SEEDS ?? 150);
const STEPS = 80;
const SCRIPTS = [WON, OTHER_WIN, LOST, ["crane:BYBBG", "moist:BBBGB", "verse:GGGGG"]];
const RULES: Rules[] = [NYT, ORIGINAL, { ...NYT, name: "mine" }];

/** One device. Each tab has its board and its history; the games and the settings are shared. */
class Player {
  games: Games = [];
  backup: Games = [];
  chosen = NYT;
  today = TODAY;
  hasList = true;
  tabs: { board: Board; history: Board[] }[];
  private made = 0;

  constructor(private seed: number) {
    this.tabs = [0, 1].map(() => ({ board: record.blank([], NYT, this.device), history: [] }));
  }

  get device() {
    const hasGame = (name: string) => name !== "mine" || this.hasList;
    return { today: this.today, newId: () => `g${this.made++}`, chosen: this.chosen, hasGame };
  }

  get state(): State {
    return { games: this.games, board: this.tabs[0].board };
  }

  set state({ games, board }: State) {
    const [tab] = this.tabs;
    if (board.id !== tab.board.id || board.rows.length > tab.board.rows.length) {
      tab.history.push(tab.board);
    }
    tab.board = board;
    this.games = games;
  }

  pick<T>(items: readonly T[]): T {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.seed / 2 ** 32) * items.length)];
  }

  edit(change: (board: Board) => Board) {
    const next = change(this.state.board);
    if (record.same(next.rows, this.state.board.rows)) return;
    this.state = record.saveRows(this.state, next, this.device);
  }

  /** As the page does whenever the games, the lists or the day change. */
  follow() {
    for (const tab of this.tabs) tab.board = record.current(this.games, tab.board, this.device);
  }

  anyId = () => this.pick(this.games)?.id;
  anyDay = () => this.pick([this.today, record.addDays(this.today, -1), null, "2031-01-01"]);
  anyTurns = () => this.pick(SCRIPTS).slice(0, this.pick([1, 2, 6, 6]));
}

/** What an action may do beyond adding: to the open game's rows or rules, or to the settings. */
type Licence = "rows" | "rules" | "star" | undefined;

const ACTIONS: Record<string, [(player: Player) => unknown, Licence?]> = {
  type: [
    (p) => {
      const [guess, clue] = (p.pick(SCRIPTS)[p.state.board.rows.length] ?? LOST[0]).split(":");
      p.edit((board) => record.play(board, guess, p.pick([clue, clue, undefined])));
    },
  ],
  tap: [(p) => p.edit((board) => record.tapTile(board, p.pick([0, 1, 5]), 0)), "rows"],
  erase: [(p) => p.edit(record.eraseLetter), "rows"],
  win: [(p) => p.edit(record.win), "rows"],
  switchGame: [
    (p) => {
      const game = p.pick(RULES.filter(({ name }) => p.device.hasGame(name)));
      p.chosen = record.inMode(game, p.pick(["normal", "hard", "strict"]));
      p.state = record.setRules(p.state, p.chosen, p.device);
    },
    "rules",
  ],
  changeSettings: [
    (p) => {
      p.chosen = record.inMode(p.pick([NYT, ORIGINAL]), p.pick(["normal", "hard"]));
      p.state = { games: p.games, board: record.afterChoosing(p.state, p.chosen, p.device) };
    },
  ],
  newGame: [
    (p) => {
      p.state = { games: p.games, board: record.blank(p.games, p.state.board.game, p.device) };
    },
  ],
  open: [
    (p) => {
      const game = record.find(p.games, p.anyId());
      if (game && record.isPlain(game) && p.device.hasGame(game.game.name)) {
        p.state = { games: p.games, board: record.boardOf(game, p.today) };
      }
    },
  ],
  setDay: [
    (p) => Object.assign(p, { state: record.setBoardDay(p.state, p.anyDay(), p.device) }),
    "star",
  ],
  setPlayer: [
    (p) => Object.assign(p, { state: record.setPlayer(p.state, p.pick([null, "Ann"])) }),
    "star",
  ],
  toggleList: [(p) => Object.assign(p, { hasList: !p.hasList })],
  bringIn: [
    (p) => {
      const brought = {
        turns: p.anyTurns(),
        day: p.anyDay(),
        hard: p.pick([true, false, undefined]),
      };
      p.state = record.bringOnto(p.state, brought, p.device);
    },
    "star",
  ],
  deal: [
    (p) => {
      const dealt = { game: NYT, origin: "dealt", turns: WON, secret: ["verse"], day: p.today };
      p.games = record.start(p.games, dealt, p.device).games;
    },
  ],
  exportBackup: [(p) => Object.assign(p, { backup: p.games })],
  importBackup: [
    (p) => {
      const here = new Set(p.games.map(({ id }) => id));
      const other = { game: NYT, origin: "typed", turns: p.anyTurns(), day: p.anyDay() };
      const file = [...p.backup, ...record.start([], other, p.device).games];
      const all = [...p.games, ...file.filter(({ id }) => !here.has(id))];
      p.games = record.reconcile(all, p.today, (id) => here.has(id));
    },
    "star",
  ],
  remove: [(p) => Object.assign(p, { games: record.remove(p.games, p.anyId(), p.today) })],
  undo: [(p) => Object.assign(p, { games: record.restore(p.games, p.anyId()) }), "star"],
  back: [
    (p) => {
      const past = p.tabs[0].history.pop();
      if (past) p.tabs[0].board = record.current(p.games, past, p.device, true);
    },
  ],
  midnight: [(p) => Object.assign(p, { today: record.addDays(p.today, 1) })],
  otherTab: [(p) => p.tabs.reverse()],
};

const CHOICES = [...Object.keys(ACTIONS), ...Array(6).fill("type"), "back", "bringIn"];
const words = (game: GameRecord) => game.turns.map(record.guessOf);

function checkStep(before: State, player: Player, licence: Licence) {
  const { games } = player;
  for (const old of before.games) {
    const now = games.find(({ id }) => id === old.id);
    const isOpen = old.id === before.board.id;
    if (now) {
      assert.ok(record.sameGame(now.game, old.game), "1: a record keeps its words");
      const mayChange =
        licence === "star" || (licence === "rules" && isOpen && !record.isFinished(old));
      assert.ok(mayChange || record.same(now.game, old.game), "1: a record keeps its rules");
    }
    const kept = games.some(
      (game) => record.sameGame(game.game, old.game) && record.startsWith(words(game), words(old)),
    );
    assert.ok(kept || (isOpen && licence === "rows"), "4: no game vanishes");
  }
}

function checkState({ games, tabs, today, device }: Player) {
  const live = games.filter((game) => !game.deleted);
  const slots = live.filter((game) => game.day).map((game) => `${game.day} ${game.player}`);
  assert.equal(new Set(slots).size, slots.length, "2: one record for a player's day");
  assert.equal(new Set(games.map(({ id }) => id)).size, games.length, "ids differ");
  for (const game of games) {
    assert.ok(record.isRecord(JSON.parse(JSON.stringify(game))), "it can be stored");
    assert.ok(!game.day || !record.dayProblem(game.day, today), "2: no day in the future");
    assert.ok(!game.day || (game.game.name === "nyt" && game.origin !== "dealt"), "3: days");
    if (game.deleted) assert.ok(record.find(record.restore(games, game.id), game.id), "4: undo");
  }
  for (const { word, date } of record.pastAnswers(games)) {
    assert.equal(record.answerOf(record.puzzleOf(games, date)), word, "3: the owner's game");
  }
  assert.ok(
    live.filter(record.counts).every((game) => !game.player && !game.secret),
    "3: counts",
  );
  const finished = live.some(
    (game) => game.day === today && !game.player && record.isFinished(game),
  );
  const sight = { wordsOf: NYT, date: today };
  assert.equal(record.mayShow(sight, { help: "hints", today, games }), finished, "5: spoilers");
  for (const { board } of tabs) {
    assert.ok(record.isBoard(JSON.parse(JSON.stringify(board))), "the board can be stored");
    assert.ok(device.hasGame(board.game.name) && board.played === today, "the board is playable");
    const saved = record.find(games, board.id);
    assert.ok(saved || !board.rows.length, "4: rows on a board have a record");
    if (saved) assert.ok(record.same([board.game, board.day], [saved.game, saved.day]), "in step");
  }
}

test("the rules hold after every step of a random sequence", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const player = new Player(seed * 7919);
    const done: string[] = [];
    try {
      while (done.length < STEPS) {
        const name = player.pick(CHOICES);
        const [action, licence] = ACTIONS[name];
        const { state: before, today, hasList } = player;
        done.push(name);
        action(player);
        const changed = player.games !== before.games || today !== player.today;
        if (changed || hasList !== player.hasList) player.follow();
        checkStep(before, player, licence);
        checkState(player);
      }
    } catch (error) {
      assert.fail(`${error.message}\nSeed ${seed}: ${done.join(", ")}`);
    }
  }
});
