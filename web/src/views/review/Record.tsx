import { useEffect, useState } from "preact/hooks";
import { useCall, Waiting } from "../../app";
import { dateOf, type GameRecord } from "../../record";
import { currentReview, saveReview } from "../../store/reviews";
import { BarChart, Button, count, Figures, Notice, percent, plural } from "../../ui";
import { fixed, mean } from "./figures";
import { gradeRequest, scoreOf, summaryOf } from "./kept";
import { playedOf } from "./links";
import { Trend } from "./Trend";

/** Results and averages over the kept games, which come latest first. */
export function Record({ kept }: { kept: readonly GameRecord[] }) {
  const scores = kept.map(scoreOf);
  const wins = scores.filter((score) => score !== undefined);
  const reviewed = kept.flatMap((game) => {
    const review = summaryOf(game);
    return review ? [{ ...review, date: dateOf(game), luck: review.luck_score }] : [];
  });
  const old = kept.filter((game) => game.review && !currentReview(game));
  const average = (amounts: number[], places = 2) =>
    amounts.length ? fixed(mean(amounts), places) : "–";
  const score = (name: "skill" | "luck") =>
    average(
      reviewed.map((game) => game[name]),
      0,
    );
  const results = [...Array.from({ length: Math.max(6, ...wins) }, (_, at) => at + 1), undefined];
  return (
    <section class="card stack review-record">
      <h2>Your record</h2>
      <Figures
        items={[
          ["Played", count(kept.length)],
          ["Won", percent(wins.length / kept.length)],
          ["Guesses a win", average(wins)],
          ["Average par", average(reviewed.map(({ par }) => par))],
          ["Average skill", score("skill")],
          ["Average luck", score("luck")],
        ]}
      />
      <BarChart
        label="Games by the guesses they took"
        bars={results.map((result) => ({
          label: result ?? "Lost",
          value: scores.filter((score) => score === result).length,
        }))}
      />
      {reviewed.length > 1 && <Trend games={reviewed.reverse()} />}
      {old.length > 0 && (
        <p class="muted small">
          The figures of {plural(old.length, "game")} are out of date: the past answers or the
          grading have changed since.
        </p>
      )}
      <CatchUp waiting={kept.filter((game) => !currentReview(game))} />
    </section>
  );
}

/** On request, review the games that have no figures yet, one after another. */
function CatchUp({ waiting }: { waiting: readonly GameRecord[] }) {
  const [running, setRunning] = useState(false);
  const [failed, setFailed] = useState<readonly string[]>([]);
  const left = waiting.filter(({ id }) => !failed.includes(id));
  const next = running ? left[0] : undefined;
  const call = useCall("review.grade", next ? gradeRequest(playedOf(next)) : null);

  useEffect(() => {
    if (!next) setRunning(false);
    else if (call.error) setFailed([...failed, next.id]);
    else if (call.value?.whole) saveReview(next.id, call.value.whole.kept);
  }, [call, next]);

  return (
    <>
      {next && <p class="muted small">{plural(left.length, "game")} to go.</p>}
      {next && <Waiting call={call} onCancel={() => setRunning(false)} />}
      {!next && left.length > 0 && (
        <Button onClick={() => setRunning(true)}>Review {plural(left.length, "more game")}</Button>
      )}
      {waiting.length > left.length && (
        <Notice kind="warning">
          {plural(waiting.length - left.length, "game")} could not be reviewed. Open one that is
          marked “not reviewed” to see why.
        </Notice>
      )}
    </>
  );
}
