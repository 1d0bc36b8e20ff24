import { useEffect, useRef, useState } from "preact/hooks";
import {
  gameInfo,
  gameTitle,
  gameToParams,
  href,
  navigate,
  useAlphabet,
  useCall,
  Waiting,
} from "../../app";
import type { Report, Review } from "../../generated/routes";
import { type GameRecord, isFinished, isWon } from "../../record";
import { today } from "../../store/dates";
import { deleteGame } from "../../store/games";
import { saveReview } from "../../store/reviews";
import { Button, day, Fold, IconButton, inTerms, LinkButton, Notice, Segmented } from "../../ui";
import { WhichDay } from "../games/WhichDay";
import { AskAnswer } from "./AskAnswer";
import { Details } from "./Details";
import { gradeRequest } from "./kept";
import { keep, type Played } from "./links";
import { Share } from "./Share";
import { TurnRow } from "./TurnRow";
import { TurnTiles } from "./TurnTiles";
import { Sum, Verdict } from "./Verdict";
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
  const whole = (!call.error && report?.whole) || undefined;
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
    <div class="page wide review" style={{ "--letters": gameInfo(game.name).length }}>
      <header class="review-head">
        <IconButton icon="back" label="Your games" onClick={() => navigate(href("review"))} />
        <div>
          <h1>{whole?.headline ?? "Review"}</h1>
          <p class="muted small">
            {saved && `${saved.player ?? (saved.origin === "dealt" ? "Practice" : "Yours")} · `}
            {saved?.day === today.value
              ? `Today’s ${gameTitle(game)}`
              : `${gameTitle(game)} · ${day(date)}`}
          </p>
        </div>
        <Button kind="quiet" aria-label="Change the details" onClick={() => setEditing(true)}>
          Change
        </Button>
      </header>

      <section class="card stack review-verdict" aria-label="Verdict" aria-busy={call.running}>
        {lacksAnswer && isFinished(played) && <AskAnswer played={played} saved={saved} />}
        {saved && <WhichDay game={saved} />}
        {saved?.clash && <Notice kind="warning">This game is not counted. {saved.clash}</Notice>}
        {whole && <Verdict whole={whole} />}
        <Waiting call={call} label="Grading" />
        {call.error && <LinkButton href={onBoard}>Check the tiles on the board</LinkButton>}
      </section>

      <ol class="card plain-list review-turns" aria-label="Turns">
        {turns.map((text, index) => (
          <TurnRow
            key={index}
            {...{ text, played, index }}
            graded={call.error ? undefined : report?.turns[index]}
            whole={whole}
          />
        ))}
      </ol>

      <div class="stack">
        {whole && (
          <section class="card review-folds">
            <SolverGame review={whole.review} />
            <Fold title="The figures">
              <Sum review={whole.review} />
              <Waterfall review={whole.review} />
              <Segmented
                label="Measured against"
                value={familiar ? "familiar" : "all"}
                options={STANDARDS.map(([name, label]) => [name, inTerms(label)] as const)}
                onChange={(standard) => setFamiliar(standard === "familiar")}
              />
            </Fold>
            <Fold title="Share">
              <Share played={played} whole={whole} ready={whole === settled} />
            </Fold>
          </section>
        )}
        {whole && lacksAnswer && !isFinished(played) && (
          <section class="card">
            <AskAnswer played={played} saved={saved} />
          </section>
        )}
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
    <Fold title="How the solver would have played">
      <div class="review-sides">
        {sides.map(([name, turns]) => (
          <figure key={name} class="review-rows">
            <figcaption class="muted small">{name}</figcaption>
            {turns.map(({ guess, clue }, row) => (
              <TurnTiles key={row} guess={guess} clue={clue} />
            ))}
          </figure>
        ))}
      </div>
    </Fold>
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
