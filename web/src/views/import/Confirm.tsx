import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameInfo, specOf, tilesIn, useCall } from "../../app";
import type { Remark } from "../../generated/routes";
import { isGreen, nextColour, painted, type Rules, rowsOn, turnsFrom, WORD } from "../../record";
import { shows } from "../../store/spoilers";
import { Board, Button, day, letters, Notice, upper } from "../../ui";
import { Picture } from "./Picture";
import { isSure, type Read, type ReadRow as Row, rowsOf, untilWon } from "./read";

type BoardRemark = Remark & { board: number };

interface Props {
  found: Read;
  game: Rules;
  onConfirm: (rows: readonly Row[]) => void;
  onBack: () => void;
}

const isWhole = (row: Row) =>
  WORD.test(row.guess) && letters(row.guess).length === row.clues[0]?.length;

/** What was read, to be corrected: a tap recolours a tile, and each word has its own field. */
export function Confirm({ found, game, onConfirm, onBack }: Props) {
  const [typed, setTyped] = useState(() => rowsOf(found));
  const form = useRef<HTMLFormElement>(null);
  // Each field is left as typed, for the sake of phones' keyboards.
  const rows = typed.map((row) => ({ ...row, guess: tilesIn(row.guess, game.name).join("") }));
  const played = untilWon(rows);
  const boards = rows[0]?.clues.length ?? 1;
  const { remarks, checked } = useRemarks(game, played);
  // Until the game is won, a word that is spelt nearly like a typed one may be its answer.
  const offering = played.at(-1)?.clues.some(isGreen) || shows({ help: "openers", asked: [] });
  const ready = played.every(isWhole);

  function change(row: number, changes: Partial<Row>) {
    setTyped((now) => now.map((old, at) => (at === row ? { ...old, ...changes } : old)));
  }

  function recolour(board: number, row: number, place: number) {
    const { clues = [], doubtful = [] } = rows[row] ?? {};
    change(row, {
      clues: clues.map((clue, at) =>
        at === board ? painted(clue, place, nextColour(clue[place])) : clue,
      ),
      doubtful: doubtful.map((tiles, at) => tiles.filter((tile) => at !== board || tile !== place)),
    });
  }

  // A picture that was read without a doubt, and whose rows agree, needs no second look.
  const untouched = useRef(typed).current === typed;
  useEffect(() => {
    if (checked && untouched && isSure(found) && !remarks.length) onConfirm(played);
  }, [checked]);

  /** Put the cursor in the first unfinished word, if there is one. */
  function goOn(): boolean {
    const field = form.current?.querySelectorAll("input")[played.findIndex((r) => !isWhole(r))];
    field?.focus();
    return !!field;
  }

  useLayoutEffect(() => {
    if (!goOn()) form.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    if (!goOn()) onConfirm(played);
  }

  const marked = (board: number) =>
    rowsOn(turnsFrom(rows), board).map((row, at) => {
      const remark = remarks.find((one) => one.row === at && one.board === board);
      return { ...row, doubtful: [...(rows[at]?.doubtful[board] ?? []), ...(remark?.tiles ?? [])] };
    });

  const field = (row: number) => (
    <input
      key={row}
      aria-label={`Word ${row + 1}`}
      placeholder={boards > 1 ? `Word ${row + 1}` : undefined}
      value={typed[row]?.guess}
      autocomplete="off"
      autocapitalize="none"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint={ready ? "done" : "next"}
      onInput={(event) => change(row, { guess: event.currentTarget.value, doubtful: [] })}
    />
  );

  return (
    <form ref={form} class="import-confirm stack" onSubmit={submit}>
      <p class="muted small">{advice(found, rows)}</p>
      {found.reading.game === game.name && (
        <p>By its title, this is {gameInfo(game.name).title}.</p>
      )}
      {found.reading.notes.map((note) => (
        <Notice key={note} kind="warning">
          {note}
        </Notice>
      ))}
      {boards === 1 ? (
        <Board rows={marked(0)} onTile={(row, place) => recolour(0, row, place)} after={field} />
      ) : (
        <>
          <div class="import-words">{played.map((_, row) => field(row))}</div>
          <div class="import-boards" style={{ "--letters": rows[0]?.clues[0]?.length }}>
            {rows[0]?.clues.map((_, board) => (
              <fieldset key={board}>
                <legend class="field-label">Board {board + 1}</legend>
                <Board rows={marked(board)} onTile={(row, place) => recolour(board, row, place)} />
              </fieldset>
            ))}
          </div>
        </>
      )}
      {remarks.map(({ board, row, message, offers }) => (
        <Notice key={`${board} ${row}`} kind="warning">
          <p>
            {boards > 1 ? `Board ${board + 1}, row` : "Row"} {row + 1}: {message}
          </p>
          {offering && offers.length > 0 && (
            <div class="cluster">
              {offers.map((guess) => (
                <Button key={guess} onClick={() => change(row, { guess, doubtful: [] })}>
                  {upper(guess)}
                </Button>
              ))}
            </div>
          )}
        </Notice>
      ))}
      {played.length < rows.length && (
        <Notice kind="warning">Row {played.length} wins, so the rows under it are left out.</Notice>
      )}
      <div class="import-actions">
        <Button kind={ready ? "primary" : "plain"} type="submit">
          {!ready ? "Next word" : remarks.length ? "Use it anyway" : "Use this game"}
        </Button>
        <Button onClick={onBack}>Try another</Button>
      </div>
      {found.picture && <Picture pixels={found.picture} />}
    </form>
  );
}

/** The solver's remarks on the rows. Those on an unchanged word stay while new ones are awaited. */
function useRemarks(game: Rules, rows: readonly Row[]) {
  const last = useRef({ rows, remarks: [] as readonly BoardRemark[] });
  const turns = turnsFrom(rows);
  const boards = (rows[0]?.clues ?? []).map((_, board) => rowsOn(turns, board));
  const { value } = useCall("read.check", { game: specOf(game), boards });
  if (value) {
    const remarks = value.flatMap((own, board) => own.map((remark) => ({ ...remark, board })));
    // A word that is not in the list is the same on every board.
    const isNew = (remark: BoardRemark) =>
      remarks.find(({ row, message }) => row === remark.row && message === remark.message) ===
      remark;
    last.current = { rows, remarks: remarks.filter(isNew) };
  }
  const before = last.current;
  const remarks = before.remarks.filter(({ row }) => before.rows[row]?.guess === rows[row]?.guess);
  const overlong = rows.flatMap(({ guess, clues: [clue = ""] }, row) => {
    const message = `The word should have ${clue.length} letters.`;
    const isLong = letters(guess).length > clue.length;
    return isLong ? [{ board: 0, row, message, tiles: [], offers: [] }] : [];
  });
  return { remarks: [...remarks, ...overlong], checked: !!value };
}

function advice({ reading, date }: Read, rows: readonly Row[]): string {
  const puzzle = date ? `The puzzle of ${day(date)}${reading.hard ? ", in hard mode" : ""}. ` : "";
  if (!reading.turns[0]?.guess)
    return `${puzzle}There are only colours here. They check each word.`;
  const doubts = rows.some((row) => row.doubtful.flat().length)
    ? "Check the tiles marked “?”. "
    : "";
  return `${puzzle}${doubts}Tap a tile to change its colour, or retype a word.`;
}
