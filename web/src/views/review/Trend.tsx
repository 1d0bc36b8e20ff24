import { day } from "../../ui";
import { mean } from "./figures";

const WINDOW = 10;
const SHOWN = 100;
const LINES = [99, 50, 0];

interface Point {
  date: string;
  skill: number;
  luck: number;
}

const height = (score: number) => (100 * (99 - score)) / 99;

/** Skill and luck over time, each averaged over the games up to then. Oldest first. */
export function Trend({ games }: { games: readonly Point[] }) {
  const points = games
    .map(({ date }, at): Point => {
      const recent = games.slice(Math.max(0, at + 1 - WINDOW), at + 1);
      const average = (name: "skill" | "luck") => Math.round(mean(recent.map((one) => one[name])));
      return { date, skill: average("skill"), luck: average("luck") };
    })
    .slice(-SHOWN);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;

  const line = (name: "skill" | "luck") =>
    points
      .map((point, at) => `${(100 * at) / (points.length - 1)},${height(point[name])}`)
      .join(" ");
  const change = `Skill went from ${first.skill} to ${last.skill}, and luck from ${first.luck} to ${last.luck}.`;

  return (
    <figure class="review-trend">
      <figcaption>
        <h3>Over time</h3>
        <p class="muted small">Averaged over the last {WINDOW} games at each point.</p>
      </figcaption>
      <div class="review-plot" role="img" aria-label={change}>
        {LINES.map((score) => (
          <span key={score} style={{ top: `${height(score)}%` }}>
            {score}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline class="skill" points={line("skill")} />
          <polyline class="luck" points={line("luck")} />
        </svg>
      </div>
      <p class="cluster spread muted small">
        <span>{day(first.date)}</span>
        <span>{day(last.date)}</span>
      </p>
      <p class="cluster small">
        <span class="review-key skill">skill, now {last.skill}</span>
        <span class="review-key luck">luck, now {last.luck}</span>
      </p>
    </figure>
  );
}
