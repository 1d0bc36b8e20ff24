import { useState } from "preact/hooks";
import { gameInfo } from "../../../app";
import { onDemand } from "../../../app/onDemand";
import {
  type Board,
  hasDays,
  inMode,
  isOver,
  type Mode,
  removeRow,
  setRules,
} from "../../../record";
import { today } from "../../../store/dates";
import { changeSetting, settings } from "../../../store/settings";
import { day, Icon, IconButton } from "../../../ui";
import { act, board, edit, editWithUndo, newGame } from "./state";

const GameSheet = onDemand(async () => (await import("./GameSheet")).GameSheet);

export function Toolbar() {
  const open = board.value;
  const [sheetOpen, setSheetOpen] = useState(false);
  const empty = !open.rows.length && !open.draft.guess;
  const { hard, strict } = open.game;

  return (
    <div class="toolbar">
      <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        <span>{titleOf(open)}</span>
        <Icon name="down" />
      </button>
      <button
        type="button"
        class="chip"
        aria-label={strict ? "Strict mode" : "Hard mode"}
        aria-pressed={hard}
        disabled={isOver(open)}
        onClick={() => chooseMode(hard ? "normal" : "hard")}
      >
        {hard && <Icon name="check" />}
        {strict ? "Strict" : "Hard"}
      </button>
      <IconButton icon="undo" label="Undo the last row" disabled={empty} onClick={undo} />
      <IconButton
        icon="plus"
        label="New game"
        disabled={empty && open.origin !== "link"}
        onClick={newGame}
      />
      {sheetOpen && (
        <GameSheet onWords={chooseWords} onMode={chooseMode} onClose={() => setSheetOpen(false)} />
      )}
    </div>
  );
}

/** The mode that the owner chooses for a board of their own holds for their next games too. */
function chooseMode(mode: Mode): void {
  act((state, now) => setRules(state, inMode(state.board.game, mode), now));
  if (board.peek().player === null) changeSetting("game", inMode(settings.peek().game, mode));
}

function chooseWords(name: string): void {
  const game = { ...settings.peek().game, name };
  act((state, now) => setRules(state, game, now));
  changeSetting("game", game);
}

function titleOf({ origin, player, day: puzzle, game }: Board): string {
  if (origin === "link" && player !== null) return "From a link";
  if (player !== null) return `${player}’s game`;
  if (!hasDays(game)) return gameInfo(game.name).title;
  return !puzzle ? "Extra game" : puzzle === today.value ? "Today’s puzzle" : day(puzzle);
}

function undo(): void {
  const { rows, draft } = board.value;
  if (draft.guess) edit((open) => ({ ...open, draft: { guess: "" } }));
  else editWithUndo(`Row ${rows.length} removed.`, (open) => removeRow(open, rows.length - 1));
}
