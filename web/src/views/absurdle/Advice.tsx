import { useState } from "preact/hooks";
import { specOf, useCall, Waiting } from "../../app";
import type { Step } from "../../generated/routes";
import { RUNG, type Rules } from "../../record";
import { shows } from "../../store/spoilers";
import { Badge, Button, count, plural, Tiles, turnText, Word } from "../../ui";

interface Props {
  game: Rules;
  turns: readonly string[];
  target?: string;
  /** Play a turn of the line. */
  onPlay: (turn: string) => void;
}

/** How short a win can be and, if the player wants to know, its words. */
export function Advice({ game, turns, target, onPlay }: Props) {
  const [asked, setAsked] = useState(false);
  const call = useCall("absurdle.line", { game: specOf(game), turns, target });
  const report = call.value;
  if (!report) return <Waiting call={call} label="Looking for a win" />;
  const { steps, familiar_steps: familiar } = report;
  const isShown = shows({ help: "best", asked: asked ? RUNG.best : 0 });
  return (
    <section class="card stack" aria-label="Advice">
      <div class="cluster spread">
        <h2 aria-live="polite">{report.headline}</h2>
        {steps.length > 0 && (
          <Badge good={report.proven}>{report.proven ? "proven" : "best found"}</Badge>
        )}
      </div>
      {steps.length > 0 && !isShown && (
        <Button icon="bulb" onClick={() => setAsked(true)}>
          Show the words
        </Button>
      )}
      {steps.length > 0 && isShown && <Line steps={steps} onPlay={onPlay} primary />}
      {steps.length > 0 && !call.running && (
        <p class="muted small">
          {plural(report.remaining, "word")} left. {report.remarks.join(" ")}
        </p>
      )}
      {familiar.length > 0 && isShown && (
        <>
          <h3>With familiar words: {plural(familiar.length, "guess", "guesses")}</h3>
          <Line steps={familiar} onPlay={onPlay} />
        </>
      )}
      <Waiting call={call} />
    </section>
  );
}

interface LineProps extends Pick<Props, "onPlay"> {
  steps: readonly Step[];
  primary?: boolean;
}

function Line({ steps, onPlay, primary }: LineProps) {
  const [first] = steps;
  const isMasked = first?.guess.includes("*");
  return (
    <>
      <ol class="plain-list winning-line">
        {steps.map((step, at) => (
          <li key={step.guess}>
            <Tiles guess={step.guess} clue={step.clue} />
            {at < steps.length - 1 && <span class="muted small">{count(step.remaining)} left</span>}
            {!step.familiar && <Badge>obscure</Badge>}
          </li>
        ))}
      </ol>
      {first && !isMasked && (
        <Button kind={primary ? "primary" : "plain"} onClick={() => onPlay(turnText(first))}>
          Play <Word>{first.guess}</Word>
        </Button>
      )}
    </>
  );
}
