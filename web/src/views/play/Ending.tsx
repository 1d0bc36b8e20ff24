import { useEffect, useRef } from "preact/hooks";
import { href, navigate } from "../../app";
import {
  answerOf,
  boardsOf,
  givenRows,
  hasDays,
  isFinished,
  isGreen,
  isSolved,
  puzzleOf,
  rowsOn,
  turnsOf,
} from "../../record";
import { today } from "../../store/dates";
import { gameById, games, setGameDay } from "../../store/games";
import { Button, day, inTerms, LinkButton, Notice, upper, Word } from "../../ui";
import { Words } from "./advice/Words";
import { canSend, challenge, dealLink, positionLink } from "./links";
import { board, edit } from "./state";
import { newGame } from "./Toolbar";
import type { Reading } from "./useInspection";

export function Ending({ position, inspection }: Reading) {
  const open = board.value;
  const { game, secret, extra, started } = open;
  const [won, turns, count] = [isSolved(open), turnsOf(open), boardsOf(game)];
  const saved = gameById(open.id);
  const own = saved?.player === null && !saved.clash ? saved : undefined;
  const answers = (own?.day ? answerOf(own) : won ? undefined : open.answer)?.split(",");
  const todays = puzzleOf(games.value, today.value);
  const isDealt = open.origin === "dealt";
  const isExtra = own && !isDealt && hasDays(own.game) && !own.day && !own.maybeDay;
  // A review is of a whole game, and a drill's first turns are not the player's.
  const isWhole =
    turns.length > givenRows(open) && !(givenRows(open) && (extra?.drill || extra?.source));
  const solved = Array.from({ length: count }, (_, at) => rowsOn(turns, at).at(-1)?.clue).filter(
    isGreen,
  );
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    // Whatever had the focus has gone with the game.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [won, open.answer]);

  function review() {
    if (saved) navigate(href("review", { id: saved.id }));
    else navigate(positionLink(open, "review"), { state: { own: true } });
  }

  const isGivenUp = turns.length < game.maxGuesses;
  return (
    <section class="card stack ending" aria-labelledby="ending">
      <h2 id="ending" ref={heading} tabIndex={-1}>
        {won ? `Solved in ${turns.length}` : isGivenUp ? "Given up" : "Out of guesses"}
      </h2>
      {saved?.clash && <Notice kind="warning">This game is not counted. {saved.clash}</Notice>}
      {!won && count > 1 && (
        <p>
          {solved.length} of {count} boards solved.
        </p>
      )}
      {answers && (
        <p class="muted">
          <Word>{answers.join(", ")}</Word>{" "}
          {own?.day
            ? `now counts as the answer of ${day(own.day)}.`
            : `${answers[1] ? "were the answers" : "was the answer"}.`}
        </p>
      )}
      <div class="cluster">
        {isWhole && (
          <Button kind="primary" icon="chart" onClick={review}>
            Review this game
          </Button>
        )}
        <Button kind={isWhole ? "plain" : "primary"} onClick={newGame}>
          {extra?.drill ? "Next position" : secret?.length ? "Deal another" : "Play another"}
        </Button>
        {isDealt && !won && (
          <LinkButton
            href={dealLink(game, started, { secret, turns: turns.slice(0, givenRows(open)) })}
          >
            Try again
          </LinkButton>
        )}
        {canSend(open) && (
          <Button icon="share" onClick={() => challenge(open)}>
            Send to a friend
          </Button>
        )}
      </div>
      {isExtra && !(todays && isFinished(todays)) && (
        <Button kind="quiet" onClick={() => setGameDay(own.id, today.value)}>
          This was today’s puzzle
        </Button>
      )}
      {!won && !isDealt && count === 1 && inspection && (
        <details key={open.answer}>
          <summary>
            {open.answer ? `It was not ${upper(open.answer)}` : inTerms("Which word was it?")}
          </summary>
          <Words position={position} onPick={(answer) => edit((now) => ({ ...now, answer }))} />
        </details>
      )}
    </section>
  );
}
