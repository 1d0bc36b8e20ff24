/** Solve: the board, and as much help with it as the player wants. */

import { useLayoutEffect, useState } from "preact/hooks";
import { href, SolverStatus, useAlphabet } from "../../app";
import type { Inspection } from "../../generated/routes";
import { offline } from "../../offline";
import { today } from "../../store/dates";
import { games } from "../../store/games";
import { settings } from "../../store/settings";
import { Button, Notice, upper } from "../../ui";
import { type Imported, Importer } from "../import";
import { AdviceCard } from "./advice/AdviceCard";
import { HintsOrEverything, RUNG } from "./advice/Hints";
import { wordsLeft } from "./advice/wording";
import { isOver, isUntouched, isWon, turnsOf, win, withTurns, wordLength } from "./board/edits";
import { Grid } from "./board/Grid";
import { Keyboard } from "./board/Keyboard";
import { Doubts, NoFit, WordProblems } from "./board/Problems";
import { blankBoard } from "./board/records";
import { arrive, board, edit, editWithUndo } from "./board/state";
import { Toolbar } from "./board/Toolbar";
import { Ending } from "./Ending";
import { Guidance } from "./Guidance";
import { UsualOpener } from "./UsualOpener";
import { useInspection } from "./useInspection";
import "./board/board.css";
import "./board/keyboard.css";
import "./solve.css";
import "./advice/advice.css";

const FIXES_SHOWN = 6;

export default function Solve() {
  const [arrived, setArrived] = useState(false);
  useLayoutEffect(() => {
    arrive();
    setArrived(true);
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, [today.value]);
  return arrived ? <OpenBoard /> : null;
}

function OpenBoard() {
  const open = board.value;
  useAlphabet(open.game.name);
  const { inspection, position, error } = useInspection();
  const [trusted, setTrusted] = useState("");
  const { help } = settings.value;
  const rung = help === "everything" || open.strategy ? RUNG.best : open.rung;
  const over = isOver(open);

  // Rows that are typed first and coloured afterwards are not a mistake.
  const uncoloured = open.rows.length > 1 && open.rows.every(isUntouched);
  const current = inspection?.rows.length === open.rows.length ? inspection : undefined;
  const fault = current?.fault;
  const quiet = uncoloured || trusted === `${turnsOf(open)}`;
  const fixes = quiet ? [] : (current?.fixes.slice(0, FIXES_SHOWN) ?? []);
  const offers = { fixes, spoil: rung >= RUNG.candidates };
  const counted = rung >= RUNG.count && !fault ? inspection : undefined;

  useLayoutEffect(() => scrollTo(0, 0), [open.rows.length, open.id]);

  function mainHelp() {
    if (error) return <Notice kind="error">{error}</Notice>;
    if (fault) return !uncoloured && <NoFit fault={fault} {...offers} />;
    if (over) return <Ending position={position} inspection={inspection} />;
    if (!open.rows.length) return <AdviceCard position={position} />;
    if (!help && !open.strategy) return <HintsOrEverything />;
    return <Guidance position={position} inspection={inspection} rung={rung} />;
  }

  return (
    <div class="solve" style={{ "--letters": wordLength(open) }}>
      <h1 class="visually-hidden">Solve</h1>
      <div class="solve-board">
        <Toolbar />
        <Grid
          doubts={fixes}
          counts={counted?.rows.slice(0, open.rows.length - 1).map((row) => row.remaining)}
        />
        {!isWon(open) && (
          <Caption inspection={uncoloured && !counted?.remaining ? undefined : counted} />
        )}
        <div class="ways-in">
          {!open.rows.length && <UsualOpener />}
          <Importer game={open.game} button={!open.rows.length} onImport={importRows} />
        </div>
      </div>
      <div class="solve-help">
        {current && <WordProblems rows={current.rows} />}
        {!fault && fixes.length > 0 && (
          <Doubts {...offers} onDismiss={() => setTrusted(`${turnsOf(open)}`)} />
        )}
        {current?.fallback && !quiet && !over && (
          <Notice>No answer on this game’s list fits, so other allowed words are counted.</Notice>
        )}
        {mainHelp()}
        {open.rows.length > 0 && rung < RUNG.best && !over && <SolverStatus />}
        <p class="muted small legal">
          <a href={href("help")}>How it works</a>
          {offline.status.value === "ready" && " · Works offline"} · Not affiliated with The New
          York Times
        </p>
      </div>
      {!isWon(open) && <Keyboard />}
    </div>
  );
}

/** The line under the board: what to do next, or how many words are left. */
function Caption({ inspection }: { inspection?: Inspection }) {
  const last = board.value.rows.at(-1);
  if (!last) {
    const isNew = !games.items.value.length;
    return isNew ? (
      <p class="caption welcome">Type your guesses. Tap tiles to colour them.</p>
    ) : null;
  }
  const mayHaveWon = !/[BY]/.test(last.marks);
  return (
    <div class="caption">
      <p role="status">
        {inspection ? <strong>{wordsLeft(inspection)}</strong> : "Tap tiles to colour them"}
      </p>
      {mayHaveWon && (
        <Button
          kind="quiet"
          icon="check"
          aria-label={`That was it: ${upper(last.guess)}`}
          onClick={() => edit((open) => win(open))}
        >
          That was it
        </Button>
      )}
    </div>
  );
}

/** Rows from a screenshot or pasted text. They never overwrite a game that is finished. */
function importRows({ turns, hard, date }: Imported): void {
  editWithUndo("Board replaced.", (open) => {
    const base = isOver(open) ? { ...blankBoard(), game: open.game } : open;
    const game = { ...base.game, hard: hard || base.game.hard };
    return withTurns(
      { ...base, game, date: date ?? base.date, rung: Math.min(base.rung, 1) },
      turns,
    );
  });
}
