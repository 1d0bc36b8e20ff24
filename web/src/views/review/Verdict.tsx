import type { GameReport, Review } from "../../generated/routes";
import { fixed, sumOf } from "./figures";
import { Typical } from "./Typical";

/** How a game went: against typical players, the turn that mattered, and the two scores. */
export function Verdict({ whole }: { whole: GameReport }) {
  const { review, summary, loss_story, typical, typical_caution, next_time } = whole;
  return (
    <>
      <p class="review-summary">{typical ?? summary}</p>
      <Typical review={review} />
      {typical_caution && <p class="muted review-caution">{typical_caution}</p>}
      {loss_story.length > 0 && <p>{loss_story.join(" ")}</p>}
      {next_time && <p class="notice">{next_time}</p>}
      <dl class="review-scores">
        <Score name="Skill" score={review.skill} note="99 is the best play" />
        <Score name="Luck" score={review.luck_score} note="50 is average" />
      </dl>
      {typical && <p class="muted small">{summary}</p>}
    </>
  );
}

/** The sum that the scores rest on. */
export function Sum({ review }: { review: Review }) {
  const { par, cost, luck, result } = sumOf(review);
  const terms = [
    ["", fixed(par), "par"],
    [cost < 0 ? "−" : "+", fixed(Math.abs(cost)), "choices"],
    [luck < 0 ? "+" : "−", fixed(Math.abs(luck)), luck < 0 ? "bad luck" : "good luck"],
    ["=", review.to_go ? fixed(result) : String(result), review.to_go ? "to finish" : "guesses"],
  ];
  return (
    <>
      <p class="review-sum">
        {terms.map(([sign, figure, name]) => [
          sign && <span key="sign"> {sign} </span>,
          <span key="term" class="review-term">
            <strong>{figure}</strong> {name}
          </span>,
        ])}
      </p>
      <p class="muted small">
        Par is the number of guesses that the best play needs on average.
        {review.to_go > 0 && ` The answer was still about ${fixed(review.to_go, 1)} away.`}
      </p>
    </>
  );
}

function Score({ name, score, note }: { name: string; score: number; note: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <strong>{score}</strong>
        <span class="review-meter" aria-hidden="true">
          <span style={{ width: `${score + 1}%` }} />
        </span>
        <span class="muted small">{note}</span>
      </dd>
    </div>
  );
}
