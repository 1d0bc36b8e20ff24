/** Several boards that share their guesses: help with a real game, or a game that Serai deals. */

import { useLayoutEffect, useState } from "preact/hooks";
import {
  gameInfo,
  gameLink,
  href,
  navigate,
  SolverStatus,
  useAlphabet,
  useCall,
  type ViewProps,
} from "../../app";
import { type Brought, broughtGame, isFinished, linkProblems, NYT, RUNG } from "../../record";
import { today } from "../../store/dates";
import { bringInGame, gameById } from "../../store/games";
import { settings } from "../../store/settings";
import { shows } from "../../store/spoilers";
import { Notice } from "../../ui";
import { Importer } from "../import";
import { Advice } from "./Advice";
import { BoardSheet } from "./BoardSheet";
import { Colouring, Typing } from "./Dock";
import { Ending } from "./Ending";
import { Hints } from "./Hints";
import { Overview } from "./Overview";
import { Problems } from "./Problems";
import { awaitingColours, play } from "./play";
import { change, draft, open, requestOf, wordLength } from "./state";
import { Toolbar } from "./Toolbar";
import { unsolved } from "./turns";
import "./boards.css";

export default function Boards({ params }: ViewProps) {
  const now = open.value;
  const { id, turns, pending, count, deal } = now;
  useAlphabet(now.game.name);
  const [sheet, setSheet] = useState<number>();
  const { may, climb } = useHints();
  const over = isFinished(now);

  // A game that was found by its rules is named in the address, so that it stays when it ends.
  useLayoutEffect(() => {
    if (id && params.get("id") !== id) navigate(href("boards", { id }), { replace: true });
  }, [id, params]);
  useLayoutEffect(() => {
    draft.value = "";
  }, [now.game.name, count, deal]);

  const request = requestOf(now);
  const inspect = useCall("boards.inspect", request);
  const inspections = inspect.value;
  const fits = !!inspections && !inspections.some(({ fault }) => fault);
  const forced = useCall("boards.forced", pending ? { ...request, guess: pending.guess } : null);

  const advised = may(turns.length ? "best" : "openers");
  const question = { ...request, familiar: settings.value.familiar };
  const advice = useCall("boards.advise", advised && fits && !over ? question : null);
  const [proving, setProving] = useState<string>();
  const key = JSON.stringify(question);
  const proof = useCall("boards.advise", proving === key ? { ...question, prove: true } : null);

  const solvedBy = (guess: string) =>
    advice.value?.known.filter(({ word }) => word === guess).map(({ board }) => board) ?? [];

  function onBoard(board: number) {
    const colours = pending && unsolved(turns, count).includes(board);
    if (colours) change({ pending: { ...pending, board } });
    else setSheet(board);
  }

  function help() {
    if (inspect.error) return <Notice kind="error">{inspect.error}</Notice>;
    if (pending || (inspections && !fits)) return null;
    if (over) return <Ending />;
    if (!advised) {
      const undecided = !settings.value.help && deal === undefined;
      return (
        <Hints {...{ undecided }} counted={may("count")} opening={!turns.length} onClimb={climb} />
      );
    }
    return (
      <Advice
        call={fits ? advice : { running: true }}
        proof={proof}
        onPlay={(word) => play(word, solvedBy(word))}
        onProve={(on) => setProving(on ? key : undefined)}
      />
    );
  }

  return (
    <div class="solve boards" style={{ "--letters": wordLength(now) }}>
      <h1 class="visually-hidden">Several boards</h1>
      <div class="solve-board">
        <Toolbar />
        <Overview {...{ inspections, onBoard }} counted={may("count")} forced={forced.value} />
        {!id && (
          <p class="caption welcome">
            {deal === undefined
              ? "Type a guess, then colour each board."
              : `Find all ${count} words in ${now.game.maxGuesses} guesses.`}
          </p>
        )}
        <div class="ways-in">
          <Importer game={now.game} button={!id && deal === undefined} onImport={openOneBoard} />
        </div>
      </div>
      <div class="solve-help">
        {addressProblems(params).map((problem) => (
          <Notice key={problem} kind="warning">
            {problem}
          </Notice>
        ))}
        {inspections && !pending && deal === undefined && (
          <Problems inspections={inspections} spoil={may("candidates")} />
        )}
        {awaitingColours.value && !advised && <SolverStatus />}
        {help()}
      </div>
      {pending ? <Colouring pending={pending} forced={forced.value} /> : null}
      {!pending && !over && <Typing solvedBy={solvedBy} />}
      {sheet !== undefined && (
        <BoardSheet
          key={id}
          board={sheet}
          inspection={inspections?.[sheet]}
          listed={may("candidates")}
          onClose={() => setSheet(undefined)}
        />
      )}
    </div>
  );
}

/** Hints last for one turn, but for the count of words. In a dealt game, all help is asked for. */
function useHints() {
  const { turns, deal } = open.value;
  const [climbed, setClimbed] = useState({ deal, turns: "", rung: 0 });
  const rung = climbed.deal === deal ? climbed.rung : 0;
  const carried = turns.length && climbed.turns ? Math.min(rung, RUNG.count) : 0;
  const asked = climbed.turns === `${turns}` ? rung : carried;
  return {
    may: (help: keyof typeof RUNG | "openers") =>
      deal === undefined
        ? shows({ help, asked })
        : asked >= RUNG[help === "openers" ? "best" : help],
    climb: (rung: number) => setClimbed({ deal, turns: `${turns}`, rung }),
  };
}

function addressProblems(params: URLSearchParams): string[] {
  const { id, deal, count } = open.value;
  const boards = params.get("boards");
  return [
    params.has("id") &&
      !id &&
      "That game is not on this device, or was deleted. This is a new one.",
    params.has("deal") && deal === undefined && "This link’s deal can’t be read.",
    !!boards &&
      Number(boards) !== count &&
      `This link’s number of boards is not from 2 to 32, so it has ${count}.`,
    ...linkProblems(params).filter((problem) => !problem.includes("boards")),
  ].filter((problem) => problem !== false);
}

/** A game of one board goes to its own view. */
function openOneBoard(brought: Brought): void {
  const { name } = open.peek().game;
  const { pack, own } = gameInfo(name);
  const game = broughtGame(brought, pack || own ? { ...NYT, name } : NYT, today.peek());
  const record = gameById(bringInGame(game, brought.hard));
  if (record) navigate(gameLink(record));
}
