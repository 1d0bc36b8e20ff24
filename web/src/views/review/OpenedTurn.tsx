import { useState } from "preact/hooks";
import { useCall, useLast, Waiting } from "../../app";
import type { GuessGroups, ReviewedTurn } from "../../generated/routes";
import {
  Button,
  count,
  Figures,
  inTerms,
  MaskedWord,
  percent,
  plural,
  Tiles,
  Word,
} from "../../ui";
import { fixed, marked, savedOrCost } from "./figures";
import { gradeRequest } from "./kept";
import type { Played } from "./links";

const FIRST_WORDS = 12;
const MORE_WORDS = 120;
const FIRST_GROUPS = 5;

interface Props {
  turn: ReviewedTurn;
  played: Played;
  index: number;
  answers?: readonly string[];
}

/** The words before a turn, its guess beside the best one, and its figures. */
export function OpenedTurn({ turn, played, index, answers }: Props) {
  const [words, setWords] = useState(FIRST_WORDS);
  const [groups, setGroups] = useState(FIRST_GROUPS);
  const call = useCall("review.open_turn", {
    game: gradeRequest(played).game,
    before: played.turns.slice(0, index),
    guess: turn.guess,
    best: turn.grade === "Best" ? turn.guess : (turn.best_familiar ?? turn.best),
    words,
    answers,
  });
  const opened = useLast(call.value, true);
  if (!opened) return <Waiting call={call} label={inTerms("Listing the words")} />;

  const moreWords = Math.min(MORE_WORDS, turn.remaining_before - opened.words.length);
  return (
    <div class="stack">
      <h2 class="review-label">{inTerms("The words before this guess")}</h2>
      <ul class="plain-list review-words">
        {opened.words.map(({ word, chance, used, offensive }) => (
          <li key={word}>
            <MaskedWord word={word} offensive={offensive} />{" "}
            <span class="muted">
              {!opened.equal_weights && percent(chance)}
              {used && " · used"}
            </span>
          </li>
        ))}
      </ul>
      {moreWords > 0 && (
        <Button onClick={() => setWords(words + MORE_WORDS)}>
          Show {plural(moreWords, "more word")}
        </Button>
      )}
      <h2 class="review-label">How they split</h2>
      <p class="muted small">
        Each group is the {inTerms("words")} that would give the same colours. More and smaller
        groups are better.
      </p>
      <div class="review-groups">
        {opened.guesses.map((side, at) => (
          <Groups key={side.guess} {...side} shown={groups} yours={at ? undefined : turn.clue} />
        ))}
      </div>
      {opened.guesses.some((side) => side.groups.length > groups) && (
        <Button onClick={() => setGroups(Number.POSITIVE_INFINITY)}>Show every group</Button>
      )}
      <TurnFigures turn={turn} />
    </div>
  );
}

/** `yours` is the clue that came up, if this is the guess that was played. */
function Groups({ guess, groups, shown, yours }: GuessGroups & { shown: number; yours?: string }) {
  const some = groups.filter(({ clue }, rank) => rank < shown || clue === yours);
  return (
    <div>
      <h3>
        {yours ? "Your" : "The best,"} <Word>{guess}</Word>
      </h3>
      <p class="muted small">{plural(groups.length, "group")}</p>
      <ul class="plain-list">
        {some.map(({ clue, size, chance, words }) => (
          <li key={clue} class={clue === yours ? "yours" : undefined}>
            <span class="cluster spread">
              <Tiles clue={clue} size="tiny" /> {percent(chance)}
            </span>
            {clue === yours && <strong>Your colours: </strong>}
            {words.join(", ")}
            {size > words.length && ` and ${count(size - words.length)} more`}
          </li>
        ))}
      </ul>
    </div>
  );
}

function TurnFigures({ turn }: { turn: ReviewedTurn }) {
  const figure = (text: string) => marked(text, turn.exact);
  return (
    <>
      <h2 class="review-label">The figures</h2>
      <Figures
        items={[
          ["Cost, in guesses", figure(fixed(turn.cost, 3))],
          ["Luck, in guesses", figure(savedOrCost(turn.luck, 3))],
          ["Expected with yours", figure(fixed(turn.expected_guesses, 3))],
          ["Expected with the best", figure(fixed(turn.best_expected_guesses, 3))],
          ["Wins with yours", figure(percent(turn.win_chance))],
          ["Wins with the best", figure(percent(turn.best_win_chance))],
        ]}
      />
    </>
  );
}
