/** Solve: the board, and as much help with it as the player wants. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { allGames, gameInfo, href, SolverStatus, useAlphabet } from "../../app";
import { onDemand } from "../../app/onDemand";
import { offline } from "../../offline";
import {
  bringOnto,
  confirmColours,
  isColouring,
  isFull,
  isOver,
  isSolved,
  isUntouched,
  RUNG,
  turnsOf,
} from "../../record";
import { today } from "../../store/dates";
import { gameById, games } from "../../store/games";
import { settings } from "../../store/settings";
import { Keyboard } from "../../typing";
import { Button, Notice } from "../../ui";
import { Importer } from "../import";
import { AdviceCard } from "./advice/AdviceCard";
import { HintsOrEverything } from "./advice/Hints";
import { Grid } from "./board/Grid";
import { Doubts, NoFit, WordProblems } from "./board/Problems";
import { act, arrive, board, edit, followGames, showsHelp, wordLength } from "./board/state";
import { Toolbar } from "./board/Toolbar";
import { typistOf } from "./board/typing";
import { Caption } from "./Caption";
import { Guidance } from "./Guidance";
import { PutAway } from "./PutAway";
import { UsualOpener } from "./UsualOpener";
import { useInspection } from "./useInspection";
import "./board/board.css";
import "./board/keyboard.css";
import "./solve.css";
import "./advice/advice.css";

const FIXES_SHOWN = 6;

const AddWord = onDemand(async () => (await import("./AddWord")).AddWord);
const Ending = onDemand(async () => (await import("./Ending")).Ending);
const WhichDay = onDemand(async () => (await import("../games/WhichDay")).WhichDay);
const SpoilerWarning = onDemand(
  async () => (await import("../games/SpoilerWarning")).SpoilerWarning,
);

export default function Solve() {
  const [arrived, setArrived] = useState(false);
  useLayoutEffect(() => {
    const travel = () => arrive(true);
    arrive();
    setArrived(true);
    addEventListener("popstate", travel);
    return () => removeEventListener("popstate", travel);
  }, [today.value]);
  if (!arrived) return null;
  const open = board.value;
  if (!open.hidden) return <OpenBoard />;
  const show = () => edit((hidden) => ({ ...hidden, hidden: undefined }));
  return (
    <SpoilerWarning game={open.game} date={open.started} turns={turnsOf(open)} onShow={show} />
  );
}

function OpenBoard() {
  const open = board.value;
  useAlphabet(open.game.name);
  const record = gameById(open.id);
  const { inspection, position, error } = useInspection();
  const [trusted, setTrusted] = useState("");
  const over = isOver(open);

  const current = inspection?.rows.length === open.rows.length ? inspection : undefined;
  const fault = current?.fault;
  // A row that has only been typed is not a mistake: it has yet to be coloured.
  const uncoloured = open.rows.length > 1 && open.rows.every(isUntouched);
  const awaited = isColouring(open) || (!!fault && open.rows.slice(fault.turn).every(isUntouched));
  const quiet = uncoloured || awaited || trusted === `${turnsOf(open)}`;
  const fixes = quiet ? [] : (current?.fixes.slice(0, FIXES_SHOWN) ?? []);
  const counted = showsHelp("count") && !fault && !awaited ? inspection : undefined;

  const lost = over && !isSolved(open);
  const unlisted = isSolved(open) && current?.rows.at(-1)?.check.listed === false;
  const mayLackAnswer = gameInfo(open.game.name).pack && !awaited && (fault || lost || unlisted);

  useFollowing();
  // After the paint, since scrolling makes the browser lay the page out there and then.
  useEffect(() => scrollTo(0, 0), [open.rows.length, open.id]);

  function mainHelp() {
    if (error) return <Notice kind="error">{error}</Notice>;
    if (awaited) return <Colouring />;
    if (mayLackAnswer && unlisted) return null;
    if (fault) return <NoFit fault={fault} fixes={fixes} clash={record?.clash} />;
    if (over) return <Ending position={position} inspection={inspection} />;
    if (!open.rows.length)
      return showsHelp("openers") ? <AdviceCard position={position} /> : <AskOpeners />;
    if (!settings.value.help && !open.strategy) return <HintsOrEverything />;
    return <Guidance key={open.id} position={position} inspection={inspection} />;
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
        {!isSolved(open) && (
          <Caption inspection={uncoloured && !counted?.remaining ? undefined : counted} />
        )}
        <div class={open.rows.length ? "ways-in" : "ways-in offering"}>
          {!open.rows.length && <UsualOpener />}
          <Importer
            game={open.game}
            button={!open.rows.length}
            onImport={(brought) => act((state, now) => bringOnto(state, brought, now))}
          />
        </div>
      </div>
      <div class="solve-help">
        <PutAway />
        {record && (record.maybeDay || (record.day && over)) && <WhichDay game={record} />}
        {current && <WordProblems rows={current.rows} />}
        {!fault && fixes.length > 0 && (
          <Doubts fixes={fixes} onDismiss={() => setTrusted(`${turnsOf(open)}`)} />
        )}
        {current?.fallback && !quiet && !over && (
          <Notice>No answer on this game’s list fits, so other allowed words are counted.</Notice>
        )}
        {mainHelp()}
        {mayLackAnswer && <AddWord />}
        {!showsHelp(open.rows.length ? "best" : "openers") && !over && <SolverStatus />}
        <p class="muted small legal">
          <a href={href("help")}>How it works</a>
          {offline.status.value === "ready" && " · Works offline"} · Not affiliated with The New
          York Times
        </p>
      </div>
      {!isSolved(open) && <Keyboard typist={typistOf(open.game.name)} rows={open.rows} />}
    </div>
  );
}

/** Follow the stored games and lists when they change. The board that has just arrived is in step. */
function useFollowing(): void {
  const first = useRef(true);
  useLayoutEffect(() => {
    if (!first.current) followGames();
    first.current = false;
  }, [games.value, allGames.value]);
}

function AskOpeners() {
  return (
    <Button icon="bulb" onClick={() => edit((open) => ({ ...open, rung: RUNG.best }))}>
      Show the best openers
    </Button>
  );
}

function Colouring() {
  const open = board.value;
  return (
    <Notice>
      <p>Tap the tiles until they have the game’s colours.</p>
      <Button onClick={() => edit(confirmColours)}>
        {isFull(open) ? "Done: it was not the answer" : `Row ${open.rows.length} is right as it is`}
      </Button>
    </Notice>
  );
}
