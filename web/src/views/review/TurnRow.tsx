import { useState } from "preact/hooks";
import type { GameReport, TurnReport } from "../../generated/routes";
import { answerOf } from "../../record";
import { Fold, Icon, inTerms, LinkButton, parseTurn, plural } from "../../ui";
import { dealLink } from "../play/links";
import type { Played } from "./links";
import { OpenedTurn } from "./OpenedTurn";
import { TurnTiles } from "./TurnTiles";

interface Props {
  text: string;
  played: Played;
  index: number;
  graded?: TurnReport;
  whole?: GameReport;
}

/** A turn with its grade. A tap opens its reasons; those of the turn that mattered are open. */
export function TurnRow({ text, played, index, graded, whole }: Props) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? whole?.key_turn === index + 1;
  const turn = graded?.turn;
  return (
    <li>
      <details
        class="review-turn"
        open={open}
        onToggle={({ currentTarget }) => currentTarget.open !== open && setToggled(!open)}
      >
        <summary>
          <TurnTiles {...parseTurn(text)} size="medium" />
          <span class="review-left">
            <strong>{turn?.grade}</strong> <span class="muted">{turn && wordsLeft(turn)}</span>
          </span>
          <Icon name="down" />
        </summary>
        {open && graded && <Reasons {...{ played, index, graded, whole }} />}
      </details>
    </li>
  );
}

function wordsLeft({ remaining, contenders, clues }: TurnReport["turn"]): string {
  if (clues.every((clue) => /^(G+|-)$/.test(clue)) && remaining <= 1) return "found it";
  return contenders === remaining
    ? `${plural(remaining, "word")} left`
    : plural(contenders, "likely word");
}

function Reasons({ played, index, graded, whole }: Omit<Props, "text"> & { graded: TurnReport }) {
  const { turn, best } = graded;
  const { game, date, turns } = played;
  const isGrave = whole?.review.lost_at === index + 1 || turn.grade === "Risky";
  const secret = (whole?.review.answer ?? played.answer ?? answerOf(played))?.split(",");
  const mayRetry = turn.remaining_before > 1 && index < game.maxGuesses;
  return (
    <div class="stack">
      <p class={isGrave ? "notice warning" : undefined}>{turn.why.join(" ")}</p>
      <p class="muted small">
        {best} Skill {turn.skill}, luck {turn.luck_score}: {turn.fortune.toLowerCase()}.
      </p>
      {mayRetry && (
        <div class="cluster">
          <LinkButton
            icon="undo"
            href={dealLink(game, date, { secret, turns: turns.slice(0, index) })}
          >
            Try again<span class="visually-hidden"> from turn {index + 1}</span>
          </LinkButton>
        </div>
      )}
      <Fold title={inTerms("Words and groups")}>
        <OpenedTurn turn={turn} played={played} index={index} answers={secret} />
      </Fold>
    </div>
  );
}
