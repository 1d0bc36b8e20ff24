import { useEffect, useRef } from "preact/hooks";
import { href, navigate } from "../../app";
import type { Inspection, PositionRequest } from "../../generated/routes";
import {
  answerOf,
  hasDays,
  isFinished,
  isSolved,
  puzzleOf,
  same,
  saveRows,
  turnsOf,
} from "../../record";
import { today } from "../../store/dates";
import { editGame, gameById, games, setGameDay } from "../../store/games";
import { Button, day, Notice, Word } from "../../ui";
import { Candidates } from "./advice/Candidates";
import { act, board, linkTo, newGame } from "./board/state";

interface Props {
  position: PositionRequest | null;
  inspection?: Inspection;
}

export function Ending({ position, inspection }: Props) {
  const open = board.value;
  const won = isSolved(open);
  const record = gameById(open.id);
  const saved = record && same(record.turns, turnsOf(open)) ? record : undefined;
  const answer = saved && answerOf(saved);
  const own = saved?.player === null && !saved.clash ? saved : undefined;
  const todays = puzzleOf(games.value, today.value);
  const isExtra = own && hasDays(own.game) && !own.day && !own.maybeDay;
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    // Whatever had the focus has gone with the game.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [won, answer]);

  function review() {
    if (saved) navigate(href("review", { id: saved.id }));
    else navigate(linkTo(open, "review"), { state: { own: true } });
  }

  return (
    <section class="card stack ending" aria-labelledby="ending">
      <h2 id="ending" ref={heading} tabIndex={-1}>
        {won ? `Solved in ${open.rows.length}` : "Out of guesses"}
      </h2>
      {saved?.clash && <Notice kind="warning">This game is not counted. {saved.clash}</Notice>}
      {answer && (!won || own?.day) && (
        <p class="muted">
          <Word>{answer}</Word>{" "}
          {own?.day ? `now counts as the answer of ${day(own.day)}.` : "was the answer."}
        </p>
      )}
      <div class="cluster">
        <Button kind="primary" icon="chart" onClick={review}>
          Review this game
        </Button>
        <Button onClick={newGame}>Play another</Button>
      </div>
      {isExtra && !(todays && isFinished(todays)) && (
        <Button kind="quiet" onClick={() => setGameDay(own.id, today.value)}>
          This was today’s puzzle
        </Button>
      )}
      {!won && !!inspection?.remaining && (
        <details key={answer}>
          <summary>{answer ? "It was another word" : "Which word was it?"}</summary>
          <Candidates position={position} inspection={inspection} onPick={tellAnswer} />
        </details>
      )}
    </section>
  );
}

/** A link's board has no record until something is added to it, such as this. */
function tellAnswer(answer: string): void {
  act((state, now) => saveRows(state, state.board, now));
  editGame(board.peek().id, { answer });
}
