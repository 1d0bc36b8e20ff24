import { useEffect, useRef, useState } from "preact/hooks";
import { gameTitle, gameToParams, href, navigate, useAlphabet, useCall, Waiting } from "../../app";
import type { Report, Review } from "../../generated/routes";
import { type GameRecord, isFinished, isWon } from "../../record";
import { deleteGame } from "../../store/games";
import { saveReview } from "../../store/reviews";
import {
  Board,
  Button,
  day,
  IconButton,
  LinkButton,
  Notice,
  parseTurn,
  Segmented,
  Tiles,
} from "../../ui";
import { WhichDay } from "../games/WhichDay";
import { AskAnswer } from "./AskAnswer";
import { Details } from "./Details";
import { gradeRequest } from "./kept";
import { keep, type Played } from "./links";
import { Share } from "./Share";
import { TurnCard } from "./TurnCard";
import { Verdict } from "./Verdict";
import { Waterfall } from "./Waterfall";

interface Props {
  played: Played;
  saved?: GameRecord;
}

const STANDARDS = [
  ["familiar", "Familiar words"],
  ["all", "All words"],
] as const;

export function GameReview({ played, saved, allWords }: Props & { allWords: boolean }) {
  const [editing, setEditing] = useState(false);
  const [familiar, setFamiliar] = useState(!allWords);
  const call = useCall("review.grade", gradeRequest(played, familiar));
  const report = useSteadyReport(call.value, JSON.stringify(played));
  const whole = call.error ? undefined : report?.whole;
  const { game, date, turns } = played;
  useAlphabet(game.name);
  const inLink = { ...gameToParams(game), date, turns: turns.join() };
  const onBoard = href("solve", saved ? { id: saved.id } : inLink);
  const lacksAnswer = !isWon(played) && !played.answer && !whole?.review.answer && !call.error;

  const settled = call.value?.whole;
  useEffect(() => {
    if (saved && settled?.review.familiar) saveReview(saved.id, settled.kept);
  }, [settled]);

  return (
    <div class="page wide review">
      <header class="review-head">
        <IconButton icon="back" label="Your games" onClick={() => navigate(href("review"))} />
        <div>
          <h1>{whole?.headline ?? "Review"}</h1>
          <p class="muted small">
            {saved?.player && `${saved.player} · `}
            {gameTitle(game)} · {day(date)}
          </p>
        </div>
        <IconButton icon="edit" label="Change the details" onClick={() => setEditing(true)} />
      </header>

      <section class="card stack review-verdict" aria-label="Verdict" aria-busy={call.running}>
        {lacksAnswer && isFinished(played) && <AskAnswer played={played} saved={saved} />}
        {saved && <WhichDay game={saved} />}
        {saved?.clash && <Notice kind="warning">This game is not counted. {saved.clash}</Notice>}
        {whole ? <Verdict whole={whole} /> : <Board rows={turns.map(parseTurn)} />}
        {whole && (
          <Segmented
            label="Measured against"
            value={familiar ? "familiar" : "all"}
            options={STANDARDS}
            onChange={(standard) => setFamiliar(standard === "familiar")}
          />
        )}
        <Waiting call={call} label="Grading" />
        {call.error && <LinkButton href={onBoard}>Check the tiles on the board</LinkButton>}
      </section>

      {report && !call.error && (
        <ol class="plain-list stack" aria-label="Turns">
          {report.turns.map((graded, index) => (
            <TurnCard key={index} {...graded} {...{ played, index }} review={whole?.review} />
          ))}
        </ol>
      )}

      <div class="stack">
        {whole && <Waterfall review={whole.review} />}
        {whole && <SolverGame review={whole.review} />}
        {whole && lacksAnswer && !isFinished(played) && (
          <section class="card">
            <AskAnswer played={played} saved={saved} />
          </section>
        )}
        {whole && <Share played={played} whole={whole} ready={whole === settled} />}
        <Keeping played={played} saved={saved} />
      </div>
      {editing && <Details played={played} saved={saved} onClose={() => setEditing(false)} />}
    </div>
  );
}

/** While the same game is graded again, its last whole report stays, so that nothing jumps. */
function useSteadyReport(report: Report | undefined, game: string): Report | undefined {
  const last = useRef<{ game: string; report: Report }>(undefined);
  if (report?.whole) last.current = { game, report };
  return last.current?.game === game ? last.current.report : report;
}

function SolverGame({ review }: { review: Review }) {
  if (!review.solver.length) return null;
  const sides = [
    ["You", review.turns],
    ["The solver", review.solver],
  ] as const;
  return (
    <section class="card stack">
      <h2>How the solver would have played</h2>
      <div class="review-sides">
        {sides.map(([name, turns]) => (
          <figure key={name} class="review-rows">
            <figcaption class="muted small">{name}</figcaption>
            {turns.map(({ guess, clue }, row) => (
              <Tiles key={row} guess={guess} clue={clue} />
            ))}
          </figure>
        ))}
      </div>
    </section>
  );
}

function Keeping({ played, saved }: Props) {
  if (saved) {
    const discard = () => {
      navigate(href("review"), { replace: true });
      deleteGame(saved.id);
    };
    return (
      <Button kind="danger" icon="trash" onClick={discard}>
        Delete this game
      </Button>
    );
  }
  if (!isFinished(played)) return null;
  return (
    <Button icon="plus" onClick={() => keep(played)}>
      Keep with friends’ games
    </Button>
  );
}
