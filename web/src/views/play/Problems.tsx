/** What is or may be wrong with the board. None of it stops the player. */

import { useState } from "preact/hooks";
import { gameInfo, href } from "../../app";
import type { CheckedPlay, Fault, TileCorrection } from "../../generated/routes";
import { boardsOf, changeRow, isOver, isSolved, recolour } from "../../record";
import { Button, colourName, inTerms, letters, Notice, plural, Tile, upper, Word } from "../../ui";
import { AddWord } from "./AddWord";
import { board, edit, isHosted, showsHelp } from "./state";
import "./problems.css";

const FIXES_SHOWN = 6;

interface Props {
  inspection: CheckedPlay;
  /** No tile is to be doubted. */
  quiet: boolean;
  /** The last row has yet to get its colours. */
  awaited: boolean;
  clash?: string;
  onTrust: () => void;
}

export function Problems({ inspection, quiet, awaited, clash, onTrust }: Props) {
  const { boards, rows } = inspection;
  const open = board.value;
  const { fault, corrections = [], fallback } = boards[open.active] ?? {};
  const offered = quiet ? [] : corrections.slice(0, FIXES_SHOWN);
  const elsewhere = boards.findIndex((one) => one.fault);
  const unlisted = isSolved(open) && !!rows.at(-1)?.refusal;
  const isLost = isOver(open) && !isSolved(open);
  const mayLackAnswer = gameInfo(open.game.name).pack && !isHosted(open);
  const lacksAnswer = mayLackAnswer && !awaited && (fault || isLost || unlisted);
  return (
    <>
      <WordProblems rows={rows} />
      {inspection.may_go_on && !isHosted(open) && (
        <Notice>
          <p>Even an all-green row can hold a lie.</p>
          <Button onClick={() => edit((now) => ({ ...now, won: false }))}>It did not win</Button>
        </Notice>
      )}
      {fault && !awaited && !(lacksAnswer && unlisted) && (
        <NoFit fault={fault} fixes={offered} clash={clash} />
      )}
      {!fault && !awaited && elsewhere >= 0 && (
        <Notice kind="error">
          <p>
            {inTerms("No word fits")} board {elsewhere + 1}.
          </p>
          <Button onClick={() => edit((now) => ({ ...now, active: elsewhere }))}>Check it</Button>
        </Notice>
      )}
      {!fault && offered.length > 0 && <Doubts fixes={offered} onDismiss={onTrust} />}
      {fallback && !quiet && !isOver(open) && (
        <Notice>No answer on this game’s list fits, so other allowed words are counted.</Notice>
      )}
      {lacksAnswer && <AddWord />}
    </>
  );
}

function WordProblems({ rows }: Pick<CheckedPlay, "rows">) {
  const [accepted, setAccepted] = useState<readonly string[]>([]);
  const [asked, setAsked] = useState<string>();
  return board.value.rows.map(({ guess }, index) => {
    const check = rows[index];
    if (!check?.refusal || accepted.includes(guess)) return null;
    // A word that is spelt nearly like the typed one may be the answer.
    const offered = showsHelp("words") || asked === guess ? check.near_matches : [];
    return (
      <Notice key={index} kind="warning">
        <p>
          {check.refusal}
          {offered.length > 0 && " Did you mean:"}
        </p>
        <div class="cluster">
          {offered.length < check.near_matches.length && (
            <Button onClick={() => setAsked(guess)}>{inTerms("Show similar words")}</Button>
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

interface Offers {
  fixes: readonly TileCorrection[];
}

function NoFit({ fault, fixes, clash }: Offers & { fault: Fault; clash?: string }) {
  const open = board.value;
  const guess = open.rows[fault.turn]?.guess ?? "";
  const repeated = letters(guess).filter((letter) => letter === fault.letter).length > 1;
  return (
    <Notice kind="error">
      <p>
        <strong>
          {inTerms("No word fits")}
          {boardsOf(open.game) > 1 && ` board ${open.active + 1}`}.
        </strong>{" "}
        {clash ?? fault.message} {isSolved(open) && "This win is not counted until it fits. "}
        {fixes.length
          ? "One changed tile would fit:"
          : inTerms("Check the words and their colours.")}
      </p>
      <Fixes fixes={fixes} />
      {repeated && (
        <p>
          <a href={href("help", { show: "repeats" })}>
            {inTerms("How repeated letters are coloured")}
          </a>
        </p>
      )}
    </Notice>
  );
}

/** Several doubts fold into one line, so that the best guess stays in sight. */
function Doubts({ fixes, onDismiss }: Offers & { onDismiss: () => void }) {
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
  const spoil = showsHelp("words");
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
