import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAlphabet } from "../../app";
import { EmptyRow, Keyboard, NextRow } from "../../typing";
import { Board, IconButton, Notice, parseTurn } from "../../ui";
import type { Entry } from "./useEntry";
import "./practice.css";

const ROWS_SHOWN = 6;

interface Props {
  title: string;
  toolbar: ComponentChildren;
  turns: readonly string[];
  /** Absurdle has none. */
  limit?: number;
  /** Undefined once the game is over. */
  entry?: Entry;
  length: number;
  game: string;
  /** The rows before this one can't be taken back. */
  given?: number;
  onTakeBack: (row: number) => void;
  beside?: (row: number) => ComponentChildren;
  children: ComponentChildren;
}

/** A board that Serai colours, with its keyboard, in the layout of Solve. */
export function Table(props: Props) {
  const { turns, limit, entry, length, given = 0 } = props;
  useAlphabet(props.game);
  useLayoutEffect(() => scrollTo(0, 0), [turns.length]);
  const rows = turns.map(parseTurn);
  const used = rows.length + Number(!!entry);
  const spare = entry ? Math.max(0, Math.min(limit ?? ROWS_SHOWN, ROWS_SHOWN) - used) : 0;
  return (
    <div class={limit ? "solve dealt limited" : "solve dealt"} style={{ "--letters": length }}>
      <h1 class="visually-hidden">{props.title}</h1>
      <div class="solve-board">
        <div class="toolbar">{props.toolbar}</div>
        <section class="grid" aria-label="Board" style={{ "--rows": limit ? used + spare : used }}>
          <Board
            rows={rows}
            before={(row) =>
              row >= given && (
                <IconButton
                  icon="undo"
                  label={`Take back row ${row + 1}`}
                  onClick={() => props.onTakeBack(row)}
                />
              )
            }
            after={props.beside}
          >
            {entry && <NextRow {...entry} number={used} limit={limit} />}
            {Array.from({ length: spare }, (_, row) => (
              <EmptyRow key={row} length={length} />
            ))}
          </Board>
        </section>
      </div>
      <div class="solve-help">
        {entry?.refusal && <Notice kind="error">{entry.refusal}</Notice>}
        {props.children}
      </div>
      {entry && <Keyboard typist={entry.typist} rows={rows} />}
    </div>
  );
}
