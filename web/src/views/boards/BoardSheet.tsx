import { useState } from "preact/hooks";
import type { Inspection } from "../../generated/routes";
import { isFinished, same } from "../../record";
import { Board, Button, plural, Sheet, turnText } from "../../ui";
import { Candidates } from "../solve/advice/Candidates";
import { BoardEditor } from "./Editor";
import { changeWithUndo, draft, open, requestOf, wordLength } from "./state";
import { answerOn, rowsOf, tableOfTurns, turnsOf } from "./turns";

interface Props {
  board: number;
  inspection?: Inspection;
  /** The player may see the words without asking. */
  listed: boolean;
  onClose: () => void;
}

/** One board at full size: its colours to mend, and its words. Closing it keeps the changes. */
export function BoardSheet({ board, inspection, listed, onClose }: Props) {
  const now = open.value;
  const [table, setTable] = useState(() => tableOfTurns(now.turns, now.count));
  const [asked, setAsked] = useState(false);
  const [initial] = useState(table);
  const changed = !same(table, initial);
  const rows = rowsOf(now.turns, board);
  const hasWords = inspection && !inspection.fault && !changed && !answerOn(now.turns, board);

  function close() {
    if (changed) changeWithUndo(`Board ${board + 1} changed.`, { turns: turnsOf(table) });
    onClose();
  }

  function pick(word: string) {
    if (!isFinished(now)) draft.value = word;
    onClose();
  }

  const doubtful = (turn: number) =>
    changed ? [] : inspection?.fixes.filter(({ row }) => row === turn).map(({ place }) => place);
  return (
    <Sheet title={`Board ${board + 1}`} onClose={close}>
      <div class="stack" style={{ "--letters": wordLength(now) }}>
        {now.deal === undefined ? (
          <>
            <p class="muted small">Tap a tile to change its colour.</p>
            <BoardEditor {...{ table, board, doubtful }} game={now.game.name} onChange={setTable} />
          </>
        ) : (
          <Board rows={rows} />
        )}
        {changed && (
          <Button kind="primary" onClick={close}>
            Keep these colours
          </Button>
        )}
        {hasWords && !(listed || asked) && (
          <Button icon="bulb" onClick={() => setAsked(true)}>
            Show this board’s words
          </Button>
        )}
        {hasWords && (listed || asked) && (
          <>
            <h3>{plural(inspection.remaining, "word")} left</h3>
            <Candidates
              position={{ game: requestOf(now).game, turns: rows.map(turnText) }}
              inspection={inspection}
              onPick={pick}
            />
          </>
        )}
      </div>
    </Sheet>
  );
}
