import type { Review } from "../../generated/routes";
import { percent } from "../../ui";

/** Typical players' shares of 1 to 6 guesses and of losses, with the player's own marked. */
export function Typical({ review: { typical, outcome, turns } }: { review: Review }) {
  if (!typical) return null;
  const { distribution } = typical;
  const lost = distribution.length - 1;
  const yours =
    outcome === "unfinished" ? -1 : outcome === "won" ? Math.min(turns.length - 1, lost) : lost;
  const tallest = Math.max(...distribution);
  return (
    <ol class="plain-list review-typical" aria-label="Typical players by the guesses they need">
      {distribution.map((share, at) => (
        <li key={at} class={at === yours ? "yours" : undefined}>
          <span>{at === lost ? "Lost" : at + 1}</span>
          <span class="review-column" style={{ "--share": share / tallest }} />
          <span>
            {at === yours && "You"}
            <span class={at === yours ? "visually-hidden" : undefined}>
              {" "}
              {share < 0.005 ? "" : percent(Math.max(share, 0.01))}
            </span>
          </span>
        </li>
      ))}
    </ol>
  );
}
