/** What is or may be wrong, board by board. None of it stops the player. */

import { useEffect, useState } from "preact/hooks";
import { gameInfo, tilesIn } from "../../app";
import type { Inspection } from "../../generated/routes";
import { guessOf } from "../../record";
import {
  Button,
  colourName,
  letters,
  Notice,
  plural,
  Tile,
  toast,
  upper,
  Word,
  WordField,
} from "../../ui";
import { change, changeWithUndo, open, wordLength } from "./state";
import { swap, tableOfTurns, turnsOf, withClue } from "./turns";

const FIXES_SHOWN = 4;

interface Props {
  inspections: readonly Inspection[];
  /** Words that could be an answer may be named. */
  spoil: boolean;
}

export function Problems({ inspections, spoil }: Props) {
  const { turns, game } = open.value;
  const [trusted, setTrusted] = useState<readonly string[]>([]);
  const trust = (what: string) => setTrusted([...trusted, what]);
  const tallest = inspections.reduce((a, b) => (b.rows.length > a.rows.length ? b : a));

  const faulty = inspections.flatMap(({ fault }, board) => (fault ? board : []));

  useEffect(() => {
    document.querySelector(".boards .notice.error")?.scrollIntoView({ block: "nearest" });
  }, [`${faulty}`]);

  const words = turns.map(guessOf).map((guess, turn) => {
    const check = tallest.rows[turn]?.check;
    if (!check || check.listed || trusted.includes(guess)) return null;
    return (
      <Notice key={turn} kind="warning">
        <p>
          <Word>{guess}</Word> is not in the word list.
          {spoil && check.near_matches.length > 0 && " Did you mean:"}
        </p>
        <div class="cluster">
          {(spoil ? check.near_matches : []).map((word) => (
            <Button key={word} onClick={() => retype(turn, word)}>
              <Word>{word}</Word>
            </Button>
          ))}
          <Button kind="quiet" onClick={() => trust(guess)}>
            Play it anyway
          </Button>
        </div>
      </Notice>
    );
  });

  const tiles = inspections.map(({ fault, fixes }, board) => {
    const doubt = `${board} ${fixes.map(({ row, clue }) => row + clue)}`;
    if (!fault && (!fixes.length || trusted.includes(doubt))) return null;
    const offers = <Fixes board={board} fixes={fixes.slice(0, FIXES_SHOWN)} spoil={spoil} />;
    return fault ? (
      <Notice key={board} kind="error">
        <p>
          <strong>No word fits board {board + 1}.</strong> {fault.message}{" "}
          {fixes.length ? "One changed tile would fit:" : "Tap the board to check its colours."}
        </p>
        {offers}
      </Notice>
    ) : (
      <Notice key={board} kind="warning">
        <details class="doubts">
          <summary>Check board {board + 1}? One of its tiles may be wrong.</summary>
          {offers}
          <Button kind="quiet" onClick={() => trust(doubt)}>
            Its colours are right
          </Button>
        </details>
      </Notice>
    );
  });

  const lacksWord = gameInfo(game.name).pack && faulty.length > 0;
  return (
    <>
      {words}
      {tiles}
      {lacksWord && <AddWord />}
    </>
  );
}

function retype(turn: number, word: string): void {
  const table = tableOfTurns(open.peek().turns, open.peek().count);
  change({ turns: turnsOf({ ...table, words: swap(table.words, turn, word) }) });
}

function Fixes(props: { board: number; fixes: Inspection["fixes"]; spoil: boolean }) {
  const { board, fixes, spoil } = props;
  const { turns, count } = open.value;

  function recolour(row: number, clue: string) {
    const table = withClue(tableOfTurns(turns, count), board, row, clue);
    changeWithUndo(`Board ${board + 1} changed.`, { turns: turnsOf(table) });
  }

  return (
    <div class="fixes">
      {fixes.map(({ row, place, clue, remaining, example }) => {
        const letter = letters(guessOf(turns[row] ?? ""))[place] ?? "";
        const others = remaining > 1 ? ` +${remaining - 1}` : "";
        return (
          <button key={row + clue} type="button" onClick={() => recolour(row, clue)}>
            <Tile letter={letter} colour={clue[place]} />
            <span>
              <span class="visually-hidden">
                Board {board + 1}, {upper(letter)} in{" "}
              </span>
              Row {row + 1}, {colourName(clue[place])}{" "}
              <span class="muted">
                {spoil ? upper(example) + others : plural(remaining, "word")}
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}

function AddWord() {
  const [text, setText] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    const now = open.peek();
    const word = tilesIn(text, now.game.name);
    if (word.length !== wordLength(now)) return toast(`Type ${wordLength(now)} letters.`);
    change({ game: { ...now.game, added: [...(now.game.added ?? []), word.join("")] } });
    setText("");
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <WordField
        label="A missing answer"
        hint="These words come from a dictionary, not from your game’s own list."
        value={text}
        onInput={setText}
      />
      <Button type="submit">Add it to this game</Button>
    </form>
  );
}
