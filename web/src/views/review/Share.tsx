import { absolute } from "../../app";
import type { GameReport } from "../../generated/routes";
import { Button, day, letters, send } from "../../ui";
import { gradeRequest } from "./kept";
import { type Played, sealedLink } from "./links";

const SQUARES: Record<string, string> = { B: "⬛", Y: "🟨", G: "🟩" };

/** Colours and grades, with no letter and no count of words that could give the answer away. */
function spoilerFree({ game, date }: Played, { review }: GameReport): string {
  const score = { won: review.turns.length, lost: "X", unfinished: "…" }[review.outcome];
  const rows = review.turns.map(({ clue, grade, fortune }) => {
    const squares = letters(clue).map((colour) => SQUARES[colour]);
    return `${squares.join("")} ${grade}, ${fortune.toLowerCase()}`;
  });
  return [
    `Serai review, ${day(date)}: ${score}/${game.maxGuesses}${game.hard ? "*" : ""}`,
    ...rows,
    `Skill ${review.skill} · luck ${review.luck_score}`,
  ].join("\n");
}

interface Props {
  played: Played;
  whole: GameReport;
  /** False while the game is graded again, when the figures on show are about to change. */
  ready: boolean;
}

export function Share({ played, whole, ready }: Props) {
  const text = spoilerFree(played, whole);
  const guardStreak = !!gradeRequest(played).guard_streak;
  const sender = { known: whole.known ?? undefined, guardStreak };
  const link = sealedLink({ ...played, sender }, !whole.review.familiar);
  return (
    <section class="card stack">
      <h2>Share</h2>
      <p class="review-share small">{text}</p>
      <div class="cluster">
        <Button kind="primary" icon="share" disabled={!ready} onClick={() => send(text)}>
          Share this text
        </Button>
        <Button disabled={!ready} onClick={() => send(absolute(link))}>
          Share a link
        </Button>
      </div>
      <p class="muted small">The text spoils nothing. The link warns before it shows the words.</p>
    </section>
  );
}
