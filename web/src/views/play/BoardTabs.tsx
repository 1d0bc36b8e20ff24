import { useEffect, useRef } from "preact/hooks";
import type { CheckedBoard, CheckedPlay } from "../../generated/routes";
import { boardsInPlay, boardsOf, isGreen, rowsOn, turnsOf } from "../../record";
import { count, inTerms, Tiles } from "../../ui";
import { board, edit, wordLength } from "./state";
import "./tabs.css";

interface Props {
  inspection?: CheckedPlay;
  /** The player may see how many words are left. */
  counted: boolean;
}

/** Every board, small. A tap makes one the active board, which is coloured and hinted at. */
export function BoardTabs({ inspection, counted }: Props) {
  const open = board.value;
  const turns = turnsOf(open);
  const boards = boardsOf(open.game);
  const inPlay = boardsInPlay(open);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const tab = list.current?.children[open.active] as HTMLElement | undefined;
    list.current?.scrollTo({ left: (tab?.offsetLeft ?? 0) - 2 * (tab?.offsetWidth ?? 0) });
  }, [open.active]);

  return (
    <ol ref={list} class="board-tabs plain-list" aria-label="Boards" style={{ "--boards": boards }}>
      {Array.from({ length: boards }, (_, at) => {
        const rows = rowsOn(turns, at);
        const solved = isGreen(rows.at(-1)?.clue);
        const isUncoloured = open.colouring && inPlay.includes(at) && !solved;
        const seen = isUncoloured ? undefined : inspection?.boards[at];
        return (
          <li key={at} data-solved={solved || undefined} data-fault={!!seen?.fault || undefined}>
            <button
              type="button"
              aria-pressed={at === open.active}
              disabled={!rows.length && at !== open.active}
              onClick={() => edit((now) => ({ ...now, active: at }))}
            >
              <strong>
                <span class="visually-hidden">Board </span>
                {at + 1}
              </strong>{" "}
              <span>{rows.length > 0 && stateOf(solved && rows.length, counted, seen)}</span>
            </button>
            {rows.map((row, turn) => (
              <Tiles key={turn} {...row} />
            ))}
            {!rows.length && (
              <span aria-hidden="true">
                <Tiles guess={" ".repeat(wordLength(open))} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function stateOf(solvedIn: number | false, counted: boolean, seen?: CheckedBoard) {
  if (seen?.fault) return "no fit";
  if (solvedIn) return `in ${solvedIn}`;
  if (!seen || !counted) return "";
  return (
    <>
      {count(seen.contenders)}
      <span class="board-noun"> {inTerms(seen.contenders === 1 ? "word" : "words")}</span>
    </>
  );
}
