import { useState } from "preact/hooks";
import type { Review, TurnReport } from "../../generated/routes";
import { count, plural, Tiles } from "../../ui";
import { retryLink } from "../practice/links";
import type { Played } from "./links";
import { OpenedTurn } from "./OpenedTurn";

interface Props extends TurnReport {
  played: Played;
  index: number;
  /** The whole game's, once there is one. */
  review?: Review;
}

export function TurnCard({ turn, best, played, index, review }: Props) {
  const [open, setOpen] = useState(false);
  const found = /^G+$/.test(turn.clue);
  const isGrave = review?.lost_at === index + 1 || turn.grade === "Risky";
  const mayRetry = turn.remaining_before > 1 && index < played.game.maxGuesses;
  return (
    <li class="card stack review-turn">
      <div class="cluster spread">
        <Tiles guess={turn.guess} clue={turn.clue} size="medium" />
        <p class="review-left">
          <span class="muted">{plural(turn.remaining_before, "word")}</span>{" "}
          <strong>{found ? "found it" : `${count(turn.remaining)} left`}</strong>
        </p>
      </div>
      <dl class="review-grades">
        <div>
          <dt>Skill {turn.skill}</dt>
          <dd>{turn.grade}</dd>
        </div>
        <div>
          <dt>Luck {turn.luck_score}</dt>
          <dd>{turn.fortune}</dd>
        </div>
      </dl>
      <p class={isGrave ? "notice warning" : undefined}>{turn.why.join(" ")}</p>
      {best && <p class="muted small">{best}</p>}
      <div class="review-more">
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Words and groups</summary>
          {open && <OpenedTurn turn={turn} played={played} index={index} />}
        </details>
        {mayRetry && (
          <a
            href={retryLink({ ...played, answer: review?.answer ?? played.answer }, index)}
            aria-label={`Try again from turn ${index + 1}`}
          >
            Try again
          </a>
        )}
      </div>
    </li>
  );
}
