import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Notice } from "../../ui";
import { BoardEditor, spelled, unfinished, WordFields } from "./Editor";
import { type Table, turnsOf } from "./turns";
import "./boards.css";

interface Props {
  game: string;
  initial: Table;
  action: string;
  doubtful?: (board: number, turn: number) => readonly number[] | undefined;
  onSubmit: (turns: string[]) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A whole game to check: a field for each word, and tiles that a tap recolours. */
export function GameForm({ game, initial, action, doubtful, onSubmit, children }: Props) {
  const [table, setTable] = useState(initial);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const words = spelled(table, game);
  const lacking = unfinished(words);
  const length = table.clues[0]?.[0]?.length ?? 0;

  function submit(event: Event) {
    event.preventDefault();
    if (lacking < 0) return onSubmit(turnsOf(words));
    setTried(!!table.words[lacking]);
    form.current?.querySelectorAll("input")[lacking]?.focus();
  }

  return (
    <form ref={form} class="stack boards-form" style={{ "--letters": length }} onSubmit={submit}>
      <WordFields table={table} onChange={setTable} />
      {tried && lacking >= 0 && !!table.words[lacking] && (
        <Notice kind="warning">
          Word {lacking + 1} should have {length} letters.
        </Notice>
      )}
      <div class="cluster">
        <Button kind={lacking < 0 ? "primary" : "plain"} type="submit">
          {lacking < 0 ? action : "Next word"}
        </Button>
        {children}
      </div>
      <div class="boards-edited">
        {table.clues.map((_, board) => (
          <fieldset key={board}>
            <legend class="field-label">Board {board + 1}</legend>
            <BoardEditor
              table={table}
              onChange={setTable}
              game={game}
              board={board}
              doubtful={(turn) => doubtful?.(board, turn)}
            />
          </fieldset>
        ))}
      </div>
    </form>
  );
}
