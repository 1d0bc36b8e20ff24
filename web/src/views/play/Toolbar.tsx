import { device, gameName, hasModes } from "../../app";
import {
  type Board,
  blank,
  givenRows,
  hasDays,
  inMode,
  isOver,
  type Mode,
  sameGame,
  setRules,
  turnsOf,
  usualRules,
  withTurns,
} from "../../record";
import { today } from "../../store/dates";
import { changeSetting, settings } from "../../store/settings";
import { day, Icon, IconButton } from "../../ui";
import { later } from "./parts";
import { act, board, edit, editWithUndo, open, picking } from "./state";

const Picker = later.part("Picker");

export function Toolbar() {
  const shown = board.value;
  const { game, rows, draft, origin } = shown;
  const isEmpty = rows.length <= givenRows(shown) && !draft.guess;
  const isStrict = game.hard ? game.strict : settings.value.strict;
  const pick = () => {
    picking.value = origin === "dealt" ? "dealt" : "typed";
  };
  return (
    <div class="toolbar">
      <button type="button" class="chip" aria-haspopup="dialog" onClick={pick}>
        <span>{titleOf(shown)}</span>
        <Icon name="down" />
      </button>
      {hasModes(game) && (
        <button
          type="button"
          class="chip"
          aria-label={isStrict ? "Strict mode" : "Hard mode"}
          aria-pressed={game.hard}
          disabled={isOver(shown)}
          onClick={() => chooseMode(game.hard ? "normal" : isStrict ? "strict" : "hard")}
        >
          {game.hard && <Icon name="check" />}
          {isStrict ? "Strict" : "Hard"}
        </button>
      )}
      <IconButton icon="undo" label="Undo the last row" disabled={isEmpty} onClick={undo} />
      <IconButton
        icon="plus"
        label="New game"
        disabled={isEmpty && origin === "typed"}
        onClick={newGame}
      />
      {picking.value && <Picker />}
    </div>
  );
}

/** The mode that the owner chooses for a real game of their own holds for their next ones too. */
export function chooseMode(mode: Mode): void {
  const { game, player, origin } = board.peek();
  const strict = mode === "normal" ? !!game.strict : mode === "strict";
  act((state, now) => setRules(state, inMode(game, mode), now));
  if (player !== null) return;
  changeSetting("strict", strict);
  const chosen = settings.peek().game;
  if (origin !== "dealt" && sameGame(chosen, game)) changeSetting("game", inMode(chosen, mode));
}

function titleOf({ origin, player, day: puzzle, game, extra }: Board): string {
  if (origin === "link" && player !== null) return "From a link";
  if (player !== null) return `${player}’s game`;
  if (origin === "dealt") return `${extra?.drill ? "Drill" : "Practice"}: ${gameName(game)}`;
  if (!hasDays(game)) return gameName(game);
  return !puzzle ? "Extra Wordle" : puzzle === today.value ? "Today’s Wordle" : day(puzzle);
}

/** Go back to just before a row, counted from 0. */
export function takeBack(row: number): void {
  const played = board.peek().rows.length;
  const rows = row + 1 < played ? `Rows ${row + 1} to ${played}` : `Row ${row + 1}`;
  editWithUndo(`${rows} taken back.`, (now) => {
    const turns = turnsOf({ ...now, rows: now.rows.slice(0, row) });
    return { ...withTurns(now, { turns }), answer: undefined };
  });
}

function undo(): void {
  const { rows, draft } = board.peek();
  if (draft.guess) edit((now) => ({ ...now, draft: { guess: "" } }));
  else takeBack(rows.length - 1);
}

/** Another game of the same kind or, after somebody else's, of the usual one. */
export function newGame(): void {
  const { game, origin, listMissing, extra = {} } = board.peek();
  const usual = usualRules(device());
  const rules = origin === "link" || listMissing ? usual : game;
  if (origin !== "dealt") {
    const isUsual = hasDays(rules) && sameGame(rules, usual);
    open(({ games }, now) => blank(games, isUsual ? usual : rules, now));
  } else {
    import("./links").then(({ newDeal }) => open((state) => newDeal(rules, extra) ?? state.board));
  }
}
