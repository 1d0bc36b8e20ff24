import { useEffect, useState } from "preact/hooks";
import { gameTitle, gameToParams, href, navigate, useCall, Waiting } from "../../app";
import type { Report, Review } from "../../generated/routes";
import { type GameRecord, isFinished } from "../../record";
import { deleteGame } from "../../store/games";
import { Board, Button, day, IconButton, LinkButton, Notice, parseTurn, Tiles } from "../../ui";
import { WhichDay } from "../games/WhichDay";
import { Details } from "./Details";
import { fixed, sumOf } from "./figures";
import { gradeRequest, saveSummary } from "./kept";
import { keep, type Played } from "./links";
import { Share } from "./Share";
import { TurnCard } from "./TurnCard";
import { Waterfall } from "./Waterfall";

interface Props {
  played: Played;
  saved?: GameRecord;
}

export function GameReview({ played, saved }: Props) {
  const [editing, setEditing] = useState(false);
  const call = useCall("review.grade", gradeRequest(played));
  const report = call.value;
  const { game, date, turns } = played;
  const inLink = { ...gameToParams(game), date, turns: turns.join() };
  const onBoard = href("solve", saved ? { id: saved.id } : inLink);

  useEffect(() => {
    if (saved && report) saveSummary(saved.id, report.review);
  }, [report]);

  return (
    <div class="page wide review">
      <header class="review-head">
        <IconButton icon="back" label="Your games" onClick={() => navigate(href("review"))} />
        <div>
          <h1>{report?.headline ?? "Review"}</h1>
          <p class="muted small">
            {saved?.player && `${saved.player} · `}
            {gameTitle(game)} · {day(date)}
          </p>
        </div>
        <IconButton icon="edit" label="Change the details" onClick={() => setEditing(true)} />
      </header>

      <section class="card stack review-verdict" aria-label="Verdict" aria-busy={call.running}>
        {saved && <WhichDay game={saved} />}
        {saved?.clash && <Notice kind="warning">This game is not counted. {saved.clash}</Notice>}
        {report ? <Verdict report={report} /> : <Board rows={turns.map(parseTurn)} />}
        <Waiting call={call} label="Taking a first look" />
        {call.error && <LinkButton href={onBoard}>Check the tiles on the board</LinkButton>}
      </section>

      {report && (
        <ol class="plain-list stack" aria-label="Turns">
          {report.review.turns.map((turn, index) => {
            const words = report.turns[index];
            return words && <TurnCard key={index} turn={turn} words={words} />;
          })}
        </ol>
      )}

      <div class="stack">
        {report && <Waterfall review={report.review} />}
        {report && <SolverGame review={report.review} onAsk={() => setEditing(true)} />}
        {report && <Share played={played} report={report} />}
        <Keeping played={played} saved={saved} />
      </div>
      {editing && <Details played={played} saved={saved} onClose={() => setEditing(false)} />}
    </div>
  );
}

function Verdict({ report: { review, summary } }: { report: Report }) {
  const { par, cost, luck, result } = sumOf(review);
  const terms = [
    ["", fixed(par), "par"],
    [cost < 0 ? "−" : "+", fixed(Math.abs(cost)), "choices"],
    [luck < 0 ? "+" : "−", fixed(Math.abs(luck)), luck < -0.005 ? "bad luck" : "luck"],
    ["=", review.to_go ? fixed(result) : String(result), review.to_go ? "to finish" : "guesses"],
  ];
  return (
    <>
      <p class="review-summary">{summary}</p>
      <p class="review-sum">
        {terms.map(([sign, figure, name]) => [
          sign && <span key="sign"> {sign} </span>,
          <span key="term" class="review-term">
            <strong>{figure}</strong> {name}
          </span>,
        ])}
      </p>
      <p class="muted small">
        Par is what the best known play needs on average.
        {review.to_go > 0 && ` The answer was still about ${fixed(review.to_go, 1)} away.`}
        {!review.exact && " A ≈ marks an estimate."}
      </p>
    </>
  );
}

function SolverGame({ review, onAsk }: { review: Review; onAsk: () => void }) {
  if (review.answer && !review.solver.length) return null;
  const sides = [
    ["You", review.turns],
    ["The solver", review.solver],
  ] as const;
  return (
    <section class="card stack">
      <h2>How the solver would have played</h2>
      {review.answer ? (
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
      ) : (
        <Button onClick={onAsk}>Say what the answer was</Button>
      )}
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
