/** Random sequences of what a player does in every game, in two tabs. The rules hold after each. */

import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { ENTRIES, gameInfo } from "../src/app/game";
import * as record from "../src/record";
import {
  type Board,
  type GameRecord,
  type Games,
  NYT,
  type Rules,
  type State,
} from "../src/record";
import { dealt, ordered } from "../src/record/deals";
import { LOST, ORIGINAL, OTHER_WIN, TODAY, WON } from "./examples";

const SEEDS = Number(process.env.SERAI_SEEDS ?? 200);
const STEPS = 80;
const SCRIPTS = [WON, OTHER_WIN, LOST, ["crane:BYBBG", "moist:BBBGB", "verse:GGGGG"]];
const RULES: Rules[] = [ORIGINAL, { ...NYT, name: "mine" }, ...ENTRIES.map(({ rules }) => rules)];

/** A scripted turn, stretched to a game's length and boards. */
function turnIn(game: Rules, turn: string): string {
  const [length, boards] = [gameInfo(game.name).length, record.boardsOf(game)];
  const [guess, clue] = turn.split(":").map((text) => text.repeat(3).slice(0, length));
  const clues = Array.from({ length: boards }, (_, at) => (at % 2 ? "B".repeat(length) : clue));
  return `${guess}:${clues}`;
}

/** One device. Each tab has its board; the games, the kept board and the settings are shared. */
class Player {
  games: Games = [];
  backup: Games = [];
  chosen = NYT;
  today = TODAY;
  hasList = true;
  tabs: { board: Board }[];
  kept?: Board;
  /** The board that an Undo on offer would bring back, and the games when it was offered. */
  undo?: { board: Board; games: Games };
  private made = 0;

  constructor(
    private seed: number,
    private favourite: Rules,
  ) {
    this.tabs = [0, 1].map(() => ({ board: record.blank([], NYT, this.device) }));
  }

  get device() {
    const hasGame = (name: string) => name !== "mine" || this.hasList;
    return { today: this.today, newId: () => `g${this.made++}`, chosen: this.chosen, hasGame };
  }

  get state(): State {
    return { games: this.games, board: this.tabs[0].board };
  }

  set state({ games, board }: State) {
    this.tabs[0].board = this.kept = { ...board, played: this.today };
    this.games = games;
    this.undo = undefined;
  }

  pick<T>(items: readonly T[]): T {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.seed / 2 ** 32) * items.length)];
  }

  edit(change: (board: Board) => Board) {
    const next = change(this.state.board);
    if (next !== this.state.board) this.state = record.save(this.games, next, this.device);
  }

  /** As the page does whenever the games, the lists or the day change. */
  follow() {
    for (const tab of this.tabs) tab.board = record.current(this.games, tab.board, this.device);
  }

  /** A game from the picker, as often as not the one that this seed plays most. */
  anyRules() {
    const rules = this.pick([NYT, this.favourite, this.favourite, this.pick(RULES), RULES[1]]);
    return this.device.hasGame(rules.name) ? rules : NYT;
  }

  anyId = () => this.pick(this.games)?.id;
  anyDay = () => this.pick([this.today, record.addDays(this.today, -1), null, "2031-01-01"]);
  anyTurns = () => this.pick(SCRIPTS).slice(0, this.pick([1, 2, 6, 6]));
}

/** What an action may do beyond adding: to the open game's rows or rules, or to the settings. */
type Licence = "rows" | "tile" | "rules" | "star" | undefined;

const ACTIONS: Record<string, [(player: Player) => unknown, Licence?]> = {
  type: [
    (p) => {
      const { game, rows } = p.state.board;
      const turn = turnIn(game, p.pick(SCRIPTS)[rows.length] ?? LOST[0]);
      p.edit((board) => record.play(board, record.guessOf(turn)));
      if (p.pick([true, true, false])) p.edit((board) => record.fill(board, turn));
    },
  ],
  /** Python's reply comes late, and offers other colours than those shown. */
  fill: [
    (p) =>
      p.edit((board) => {
        const turn = record.markedTurns(board).at(-1);
        return turn ? record.fill(board, turn.replace(/(?<!,)\?|\?(?=[BYG?])/g, "Y")) : board;
      }),
  ],
  tap: [(p) => p.edit((board) => record.tapTile(board, p.pick([0, 1, 5]), 0)), "tile"],
  nextBoard: [(p) => p.edit((board) => (board.colouring ? record.nextBoard(board) : board))],
  erase: [(p) => p.edit(record.eraseLetter), "rows"],
  takeBack: [
    (p) => {
      const { board } = p.state;
      p.edit((open) => record.removeRow(open, open.rows.length - 1));
      p.undo = { board, games: p.games };
    },
    "rows",
  ],
  undo: [
    (p) => {
      const { undo } = p;
      if (undo?.games !== p.games || undo.board.id !== p.state.board.id) return;
      const others = (games: Games) => games.filter(({ id }) => id !== undo.board.id);
      p.edit(() => undo.board);
      assert.deepEqual(others(p.games), others(undo.games), "8: no other game changes");
      assert.deepEqual(record.turnsOf(p.state.board), record.turnsOf(undo.board), "8: its row");
    },
    "rows",
  ],
  win: [(p) => p.edit(record.win), "rows"],
  switchGame: [
    (p) => {
      const game = p.anyRules();
      p.chosen = record.inMode(game, p.pick(["normal", "hard", "strict"]));
      p.state = record.setRules(p.state, p.chosen, p.device);
    },
    "rules",
  ],
  newGame: [
    (p) => {
      p.state = { games: p.games, board: record.blank(p.games, p.state.board.game, p.device) };
    },
  ],
  open: [
    (p) => {
      const game = record.find(p.games, p.anyId());
      if (game && p.device.hasGame(game.game.name)) {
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
      const game = p.anyRules();
      const board = dealt(ordered(game, {}, {}, p.device), { game, secret: ["verse"], turns: [] });
      p.state = { games: p.games, board };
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
  restore: [(p) => Object.assign(p, { games: record.restore(p.games, p.anyId()) }), "star"],
  /** Back leaves the view, so coming back to it is the same as a reload. */
  reloadOrBack: [
    (p) => {
      const kept = p.kept && JSON.parse(JSON.stringify(p.kept));
      const board = record.current(p.games, kept, p.device);
      const shown = p.state.board;
      if (kept?.id === shown.id && board.id === shown.id) {
        assert.deepEqual(record.turnsOf(board), record.turnsOf(shown), "what is shown is kept");
      }
      p.tabs[0].board = board;
    },
  ],
  midnight: [(p) => Object.assign(p, { today: record.addDays(p.today, 1) })],
  otherTab: [(p) => p.tabs.reverse()],
};

const CHOICES = [
  ...Object.keys(ACTIONS),
  ...Array(6).fill("type"),
  "tap",
  "fill",
  "undo",
  "bringIn",
];
const tiles = ({ rows }: Board) => rows.map(({ clues }) => clues.join(""));
const words = (game: GameRecord) => game.turns.map(record.guessOf);

function checkStep(before: State, player: Player, licence: Licence) {
  const { games, board } = player.state;
  if (board.id === before.board.id && licence !== "rows" && licence !== "star") {
    // The open tiles of the last row are still on offer, and not yet the player's.
    const theirs = tiles(before.board).slice(0, before.board.filling && !licence ? -1 : undefined);
    const now = tiles(board).join("");
    const changed = [...theirs.join("")].filter((colour, at) => colour !== now[at]).length;
    assert.ok(changed <= (licence === "tile" ? 1 : 0), "7: only a tap changes a colour");
  }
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
    assert.ok(
      kept || (isOpen && (licence === "rows" || licence === "tile")),
      "4: no game vanishes",
    );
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
    assert.ok(device.hasGame(board.game.name), "the board is playable");
    const saved = record.find(games, board.id);
    assert.ok(saved || !board.rows.length, "4: rows on a board have a record");
    if (saved) assert.ok(record.same([board.game, board.day], [saved.game, saved.day]), "in step");
    if (saved) assert.deepEqual(record.turnsOf(board), saved.turns, "what is shown is kept");
  }
}

test("the rules hold after every step of a random sequence", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const player = new Player(seed * 7919, RULES[seed % RULES.length]);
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
