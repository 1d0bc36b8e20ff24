/** What is or may be wrong with the board. None of it stops the player. */

import { useState } from "preact/hooks";
import { href } from "../../../app";
import type { Fault, Inspection, TileFix } from "../../../generated/routes";
import { changeRow, isSolved, modeOf, recolour } from "../../../record";
import { Button, colourName, letters, Notice, plural, Tile, upper, Word } from "../../../ui";
import { board, edit, showsHelp } from "./state";

type Check = Inspection["rows"][number]["check"];

export function WordProblems({ rows }: Pick<Inspection, "rows">) {
  const [accepted, setAccepted] = useState<readonly string[]>([]);
  const [asked, setAsked] = useState<string>();
  return board.value.rows.map(({ guess }, index) => {
    const check = rows[index]?.check;
    if (!check || (check.listed && !check.hard_mode_breach) || accepted.includes(guess))
      return null;
    // A word that is spelt nearly like the typed one may be the answer.
    const offered = showsHelp("candidates") || asked === guess ? check.near_matches : [];
    return (
      <Notice key={index} kind="warning">
        <p>
          <Word>{guess}</Word> {irregularity(check)}
          {offered.length > 0 && " Did you mean:"}
        </p>
        <div class="cluster">
          {offered.length < check.near_matches.length && (
            <Button onClick={() => setAsked(guess)}>Show similar words</Button>
          )}
          {offered.map((word) => (
            <Button
              key={word}
              onClick={() => edit((open) => changeRow(open, index, { guess: word }))}
            >
              <Word>{word}</Word>
            </Button>
          ))}
          <Button kind="quiet" onClick={() => setAccepted([...accepted, guess])}>
            Play it anyway
          </Button>
        </div>
      </Notice>
    );
  });
}

export function irregularity({ listed, hard_mode_breach }: Check): string {
  const problems = [
    !listed && "is not in the word list",
    hard_mode_breach && `breaks ${modeOf(board.value.game)} mode: ${hard_mode_breach}`,
  ].filter(Boolean);
  return problems.length ? `${problems.join(", and ")}.` : "";
}

interface Offers {
  fixes: readonly TileFix[];
}

export function NoFit({ fault, fixes, clash }: Offers & { fault: Fault; clash?: string }) {
  const guess = board.value.rows[fault.turn]?.guess ?? "";
  const repeated = letters(guess).filter((letter) => letter === fault.letter).length > 1;
  return (
    <Notice kind="error">
      <p>
        <strong>No word fits.</strong> {clash ?? fault.message}{" "}
        {isSolved(board.value) && "This win is not counted until it fits. "}
        {fixes.length ? "One changed tile would fit:" : "Check the words and their colours."}
      </p>
      <Fixes fixes={fixes} />
      {repeated && (
        <p>
          <a href={href("help", { show: "repeats" })}>How repeated letters are coloured</a>
        </p>
      )}
    </Notice>
  );
}

/** Several doubts fold into one line, so that the best guess stays in sight. */
export function Doubts({ fixes, onDismiss }: Offers & { onDismiss: () => void }) {
  const dismiss = (
    <Button kind="quiet" onClick={onDismiss}>
      {fixes.length > 1 ? "They’re" : "It’s"} right
    </Button>
  );
  return (
    <Notice kind="warning">
      {fixes.length > 1 ? (
        <details class="doubts">
          <summary>Check {fixes.length} tiles?</summary>
          <Fixes fixes={fixes} />
          {dismiss}
        </details>
      ) : (
        <>
          <div class="cluster spread doubt-head">
            <strong>Check this tile?</strong>
            {dismiss}
          </div>
          <Fixes fixes={fixes} />
        </>
      )}
    </Notice>
  );
}

function Fixes({ fixes }: Offers) {
  const spoil = showsHelp("candidates");
  return (
    <div class="fixes">
      {fixes.map(({ row, place, clue, remaining, example }) => {
        const letter = letters(board.value.rows[row]?.guess ?? "")[place] ?? "";
        const others = remaining > 1 ? ` +${remaining - 1}` : "";
        return (
          <button
            key={row + clue}
            type="button"
            onClick={() => edit((open) => recolour(open, row, clue))}
          >
            <Tile letter={letter} colour={clue[place]} />
            <span>
              <span class="visually-hidden">{upper(letter)} in </span>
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
