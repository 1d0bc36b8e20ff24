import type { ComponentChildren } from "preact";
import type { Review } from "../../generated/routes";
import { Word } from "../../ui";
import { fixed, marked, savedOrCost } from "./figures";

/** Smaller steps would read as 0.00, so they get no row. */
const VISIBLE = 0.005;

interface Step {
  label: ComponentChildren;
  from: number;
  to: number;
  text: string;
}

function stepsOf({ par, turns, to_go }: Review): Step[] {
  const steps: Step[] = [{ label: "Par", from: par, to: par, text: fixed(par) }];
  let level = par;
  for (const { guess, cost, luck, exact } of turns) {
    for (const [name, change] of [
      ["choice", cost],
      ["luck", -luck],
    ] as const) {
      const from = level;
      level += change;
      if (Math.abs(change) < VISIBLE) continue;
      const label = [<Word key="word">{guess}</Word>, ` ${name}`];
      steps.push({ label, from, to: level, text: marked(savedOrCost(-change), exact) });
    }
  }
  const label = to_go ? `${turns.length} + ${fixed(to_go, 1)} to go` : "Your result";
  return [...steps, { label, from: level, to: level, text: fixed(level) }];
}

export function Waterfall({ review }: { review: Review }) {
  const steps = stepsOf(review);
  const levels = steps.map((step) => step.to);
  const low = Math.min(...levels);
  const span = Math.max(Math.max(...levels) - low, 0.5);
  const place = (level: number) => `${(100 * (level - low)) / span}%`;
  return (
    <section class="stack">
      <h2 class="review-label">From par to your result</h2>
      <ol class="plain-list review-waterfall">
        {steps.map(({ label, from, to, text }, row) => (
          <li key={row} class={from === to ? "level" : to > from ? "more" : "fewer"}>
            <span>{label}</span>
            <span class="review-track">
              <span class="review-par" style={{ left: place(review.par) }} />
              <span
                class="review-step"
                style={{ left: place(Math.min(from, to)), width: place(low + Math.abs(to - from)) }}
              />
            </span>
            <span class="bar-value">{text}</span>
          </li>
        ))}
      </ol>
      <p class="muted small">
        Steps to the right add guesses; steps to the left save them.
        {!review.exact && " A ≈ marks an estimate."}
      </p>
    </section>
  );
}
