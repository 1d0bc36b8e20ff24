import { useEffect, useRef } from "preact/hooks";
import type { Inspection } from "../../generated/routes";
import { plural, Tiles } from "../../ui";
import { open, wordLength } from "./state";
import { activeBoard, answerOn, rowsOf, shownClue, unsolved, upTo } from "./turns";

interface Props {
  inspections?: readonly Inspection[];
  /** The player may see how many words are left. */
  counted: boolean;
  forced?: readonly string[];
  onBoard: (board: number) => void;
}

/**
 * Every board, small. A tap on one opens it or, while a guess is coloured, moves to it. Until the
 * game is won, a solved board shows only its answer, which leaves room for the others.
 */
export function Overview({ inspections, counted, forced, onBoard }: Props) {
  const now = open.value;
  const { turns, pending, count } = now;
  const playing = unsolved(turns, count);
  const active = pending && activeBoard(pending, playing);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    if (active !== undefined) list.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active]);

  function nextRow(board: number) {
    if (!playing.includes(board)) return null;
    if (!pending) return !turns.length && <Tiles guess={" ".repeat(wordLength(now))} />;
    const reached = board === active || pending.done.includes(board);
    const clue = reached ? shownClue(pending.marks[board] ?? "", forced?.[board]) : "";
    return <Tiles guess={pending.guess} clue={clue} />;
  }

  return (
    <ol ref={list} class="boards-overview plain-list" data-many={count > 4 || undefined}>
      {upTo(count).map((board) => {
        const rows = rowsOf(turns, board);
        const solved = !!answerOn(turns, board);
        const inspection = inspections?.[board];
        const state = stateOf(solved && rows.length, counted && turns.length > 0, inspection);
        return (
          <li
            key={board}
            aria-current={board === active || undefined}
            data-fault={!!inspection?.fault || undefined}
          >
            <button
              type="button"
              disabled={!turns.length && !pending}
              onClick={() => onBoard(board)}
            >
              <strong>
                <span class="boards-noun">Board </span>
                {board + 1}
              </strong>{" "}
              <span>{state}</span>
            </button>
            {(solved && playing.length ? rows.slice(-1) : rows).map((row, at) => (
              <Tiles key={at} {...row} />
            ))}
            <span aria-hidden={!pending}>{nextRow(board)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function stateOf(solvedIn: number | false, counted: boolean, inspection?: Inspection): string {
  if (inspection?.fault) return "no word fits";
  if (solvedIn) return `solved in ${solvedIn}`;
  if (!inspection || !counted) return "";
  return inspection.remaining === 1 ? "known" : plural(inspection.remaining, "word");
}
