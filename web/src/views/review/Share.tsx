import { absolute, gameInfo, gameName } from "../../app";
import type { GameReport } from "../../generated/routes";
import { hasLimit } from "../../record";
import { Button, day, inTerms, letters, send } from "../../ui";
import { gradeRequest } from "./kept";
import { type Played, sealedLink } from "./links";

const SQUARES: Record<string, Record<string, string>> = {
  wordle: { B: "⬛", Y: "🟨", G: "🟩" },
  nerdle: { B: "⬛", Y: "🟪", G: "🟩" },
  sutom: { B: "🟦", Y: "🟡", G: "🟥" },
};

/** Colours and grades, with no letter and no count of words that could give the answer away. */
function spoilerFree({ game, date }: Played, { review }: GameReport): string {
  const score = { won: review.turns.length, lost: "X", unfinished: "…" }[review.outcome];
  const own = SQUARES[gameInfo(game.name).palette ?? "wordle"];
  const rows = review.turns.map(({ clue, grade, fortune }) => {
    const squares = clue.includes(",") ? [] : [...letters(clue).map((tile) => own?.[tile]), " "];
    return `${squares.join("")}${grade}, ${fortune.toLowerCase()}`;
  });
  const limit = hasLimit(game) ? `/${game.maxGuesses}` : "";
  return [
    `Serai review, ${gameName(game)}, ${day(date)}: ${score}${limit}${game.hard ? "*" : ""}`,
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
  const { game } = gradeRequest(played);
  const sender = {
    known: whole.known ?? undefined,
    guardStreak: !!game.guard_streak,
    remembers: game.remember_answers,
  };
  const link = sealedLink({ ...played, sender }, !whole.review.familiar);
  return (
    <>
      <p class="review-share small">{text}</p>
      <div class="cluster">
        <Button kind="primary" icon="share" disabled={!ready} onClick={() => send(text)}>
          Share this text
        </Button>
        <Button disabled={!ready} onClick={() => send(absolute(link))}>
          Share a link
        </Button>
      </div>
      <p class="muted small">
        {inTerms("The text spoils nothing. The link warns before it shows the words.")}
      </p>
    </>
  );
}
