import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { specOf, tilesIn, useCall } from "../../app";
import type { Remark } from "../../generated/routes";
import { type Rules, TURN } from "../../record";
import { shows } from "../../store/spoilers";
import { Board, Button, day, letters, Notice, nextColour, turnText, upper } from "../../ui";
import { Picture } from "./Picture";
import { type Read, rowsOf, untilWon } from "./read";

type Row = ReturnType<typeof rowsOf>[number];

interface Props {
  found: Read;
  game: Rules;
  onConfirm: (rows: readonly Row[]) => void;
  onBack: () => void;
}

const isWhole = (row: Row) =>
  TURN.test(turnText(row)) && letters(row.guess).length === row.clue.length;

/** What was read, to be mended: a tap recolours a tile, and each word has its own field. */
export function Confirm({ found, game, onConfirm, onBack }: Props) {
  const [typed, setTyped] = useState(() => rowsOf(found));
  const form = useRef<HTMLFormElement>(null);
  // Each field is left as typed, for the sake of phones' keyboards.
  const rows = typed.map((row) => ({ ...row, guess: tilesIn(row.guess, game.name).join("") }));
  const played = untilWon(rows);
  const remarks = useRemarks(game, played);
  // Until the game is won, a word that is spelt nearly like a typed one may be its answer.
  const offering = /^G+$/.test(played.at(-1)?.clue ?? "") || shows({ help: "openers", asked: 0 });
  const ready = played.every(isWhole);

  function change(row: number, changes: Partial<Row>) {
    setTyped((now) => now.map((old, at) => (at === row ? { ...old, ...changes } : old)));
  }

  function recolour(row: number, place: number) {
    const { clue = "", doubtful = [] } = rows[row] ?? {};
    change(row, {
      clue: clue.slice(0, place) + nextColour(clue[place]) + clue.slice(place + 1),
      doubtful: doubtful.filter((tile) => tile !== place),
    });
  }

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

  const marked = rows.map((row, at) => ({
    guess: row.guess,
    clue: row.clue,
    doubtful: [...row.doubtful, ...(remarks.find((remark) => remark.row === at)?.tiles ?? [])],
  }));

  return (
    <form ref={form} class="import-confirm stack" onSubmit={submit}>
      <p class="muted small">{advice(found, rows)}</p>
      {found.reading.notes.map((note) => (
        <Notice key={note} kind="warning">
          {note}
        </Notice>
      ))}
      <Board
        rows={marked}
        onTile={recolour}
        after={(row) => (
          <input
            aria-label={`Word ${row + 1}`}
            value={typed[row]?.guess}
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint={ready ? "done" : "next"}
            onInput={(event) => change(row, { guess: event.currentTarget.value, doubtful: [] })}
          />
        )}
      />
      {remarks.map(({ row, message, offers }) => (
        <Notice key={row} kind="warning">
          <p>
            Row {row + 1}: {message}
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
function useRemarks(game: Rules, rows: readonly Row[]): readonly Remark[] {
  const last = useRef({ rows, remarks: [] as readonly Remark[] });
  const { value } = useCall("read.check", { game: specOf(game), rows });
  if (value) last.current = { rows, remarks: value };
  const before = last.current;
  const remarks = before.remarks.filter(({ row }) => before.rows[row]?.guess === rows[row]?.guess);
  const overlong = rows.flatMap(({ guess, clue }, row) => {
    const message = `The word should have ${clue.length} letters.`;
    return letters(guess).length > clue.length ? [{ row, message, tiles: [], offers: [] }] : [];
  });
  return [...remarks, ...overlong];
}

function advice({ reading, date }: Read, rows: readonly Row[]): string {
  const puzzle = date ? `The puzzle of ${day(date)}${reading.hard ? ", in hard mode" : ""}. ` : "";
  if (!reading.turns[0]?.guess)
    return `${puzzle}There are only colours here. They check each word.`;
  const doubts = rows.some((row) => row.doubtful.length) ? "Check the tiles marked “?”. " : "";
  return `${puzzle}${doubts}Tap a tile to change its colour, or retype a word.`;
}
