/** Play: any game, beside the real one or dealt by Serai, and as much help as the player wants. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { allGames, href, useAlphabet } from "../../app";
import { address } from "../../app/router";
import { offline } from "../../offline";
import { boardsInPlay, boardsOf, isOver, isUntouched, rowsOn, turnsOf } from "../../record";
import { today } from "../../store/dates";
import { gameById, games } from "../../store/games";
import { Keyboard } from "../../typing";
import { Notice } from "../../ui";
import { arrive } from "./arrive";
import { Caption } from "./Caption";
import { Grid } from "./Grid";
import { Guidance } from "./Guidance";
import { typistOf } from "./keys";
import { later } from "./parts";
import {
  board,
  closePicker,
  edit,
  followGames,
  isHosted,
  putAway,
  showsHelp,
  wordLength,
} from "./state";
import { Toolbar } from "./Toolbar";
import { useInspection } from "./useInspection";
import { WaysIn } from "./WaysIn";
import "./board.css";
import "./keyboard.css";
import "./play.css";
import "./advice/advice.css";

const BoardTabs = later.part("BoardTabs");
const Problems = later.part("Problems");
const PutAway = later.part("PutAway");
const SpoilerWarning = later.part("SpoilerWarning");
const WhichDay = later.part("WhichDay");

export default function Play() {
  const [arrived, setArrived] = useState(false);
  useLayoutEffect(() => arrive(() => setArrived(true)), [address.value, today.value]);
  useEffect(later.fetchModule, []);
  useLayoutEffect(() => closePicker, []);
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
  useFollowing();
  const record = gameById(open.id);
  const reading = useInspection();
  const [trusted, setTrusted] = useState("");
  const turns = turnsOf(open);
  const over = isOver(open);
  const several = boardsOf(open.game) > 1;

  const latest = reading.inspection?.rows.length === turns.length ? reading.inspection : undefined;
  const fault = latest?.boards[open.active]?.fault;
  // A row that has only been typed is not a mistake: it has yet to be coloured.
  const isBare = (from: number) => open.rows.every((_, at) => at < from || isUntouched(open, at));
  const awaited = !!open.colouring || (!!fault && isBare(fault.turn));
  const quiet =
    isHosted(open) || awaited || trusted === `${turns}` || (turns.length > 1 && isBare(0));
  const counted = showsHelp("count") && !open.colouring ? reading.inspection : undefined;
  const shown = fault || awaited ? undefined : counted?.boards[open.active];

  // After the paint, since scrolling makes the browser lay the page out there and then.
  useEffect(() => scrollTo(0, 0), [open.rows.length, open.id]);

  const kind = [
    isHosted(open) && "hosted",
    open.origin === "dealt" && "dealt",
    several && "several",
  ];
  return (
    <div
      class={["play", ...kind].filter(Boolean).join(" ")}
      style={{ "--letters": wordLength(open) }}
    >
      <h1 class="visually-hidden">Play</h1>
      <div class="play-board">
        <Toolbar />
        {several && <BoardTabs inspection={latest} counted={!!counted} />}
        <Grid
          doubts={quiet ? [] : (latest?.boards[open.active]?.corrections ?? [])}
          counted={shown && counted}
        />
        {!over && <Caption counted={shown} awaited={awaited} position={reading.position} />}
        <WaysIn />
      </div>
      <div class="play-help">
        {putAway.value && <PutAway />}
        {record && (record.maybeDay || (record.day && over)) && <WhichDay game={record} />}
        {!latest && reading.inspection?.won && !over && (
          <Notice kind="warning">
            Row {reading.inspection.rows.length} wins, so no row can follow it. Check its colours.
          </Notice>
        )}
        {latest && (
          <Problems
            {...{ inspection: latest, quiet, awaited, clash: record?.clash }}
            onTrust={() => setTrusted(`${turns}`)}
          />
        )}
        {!awaited && !latest?.boards.some((one) => one.fault) && (
          <Guidance key={open.id} {...reading} />
        )}
        <p class="muted small legal">
          <a href={href("help")}>How it works</a>
          {offline.status.value === "ready" && " · Works offline"} · Not affiliated with The New
          York Times
        </p>
      </div>
      {!over && (
        <Keyboard
          typist={typistOf(open.game.name)}
          rows={(isHosted(open) ? boardsInPlay(open) : [open.active]).flatMap((at) =>
            rowsOn(turns, at),
          )}
        />
      )}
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
