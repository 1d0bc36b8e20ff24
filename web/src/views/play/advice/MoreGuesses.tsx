import { useState } from "preact/hooks";
import { gameInfo, href, useCall } from "../../../app";
import { STRATEGIES, strategyInfo } from "../../../app/strategies";
import type { Advice, Step, Suggestion } from "../../../generated/routes";
import { changeSetting } from "../../../store/settings";
import {
  Badge,
  Button,
  count,
  IconButton,
  Select,
  Tiles,
  upper,
  Word,
  WordField,
} from "../../../ui";
import { lettersIn, playWord } from "../keys";
import { board, edit, type Position, wordLength } from "../state";
import { advantage, figures, proofScope } from "./figures";
import { GroupsSheet } from "./GroupsSheet";
import { isMasked, type Search } from "./useAdvice";
import "./more.css";

const GUESSES_LISTED = 5;

interface Props {
  advice?: Advice;
  search: Search;
  searching: boolean;
  position: Position | null;
  strategy: string;
}

/** Whether the player has opened the details. They stay open from turn to turn. */
let wereOpened = false;

/** What lies under the best guess: its rivals, their figures, and how sure the search is. */
export function MoreGuesses(props: Props) {
  const { advice, search, searching, position, strategy } = props;
  const open = board.value;
  const [opened, setOpened] = useState(wereOpened || !!open.strategy || !!open.target);
  const [details, setDetails] = useState<Suggestion>();
  const best = advice?.suggestions[0];
  const isSearched = strategy === "optimal";

  // A greedy rule can't tell that its guess may lose the game.
  const asks = !isSearched && best && position?.turns.length && { ...position, guess: best.word };
  const said = useCall("play.prospects", asks || null).value;
  const warning = said?.filter((remark) => !advice?.remarks.includes(remark)).join(" ");

  function chooseStrategy(name: string) {
    if (open.strategy) edit((now) => ({ ...now, strategy: name }));
    else changeSetting("strategy", name);
  }

  return (
    <>
      {warning && <p class="risk">{warning}</p>}
      <details
        class="more"
        open={opened}
        onToggle={({ currentTarget }) => {
          wereOpened = currentTarget.open;
          setOpened(wereOpened);
        }}
      >
        <summary>
          {advice?.line.length ? "The whole way to win" : "Other guesses and figures"}
        </summary>
        {opened && (
          <div class="stack">
            {advice && !advice.line.length && (
              <Ranked {...props} advice={advice} onDetails={setDetails} />
            )}
            {advice && <Line steps={advice.steps} />}
            {advice && best && (
              <div class="proof">
                <p class="muted small">{isSearched && proofScope(advice)}</p>
                {search.unlimited && <Button onClick={search.stop}>Stop</Button>}
                {isSearched && !searching && !advice.settled && open.rows.length > 0 && (
                  <Button onClick={search.resume}>Keep searching</Button>
                )}
              </div>
            )}
            {gameInfo(open.game.name).host && <Target />}
            <Select
              label="Strategy"
              hint={
                <>
                  {strategyInfo(strategy).about}{" "}
                  <a href={href("help", { show: "strategies" })}>How they work</a>
                </>
              }
              value={strategy}
              options={STRATEGIES.map(({ name, title }) => [name, title] as const)}
              onChange={chooseStrategy}
            />
          </div>
        )}
      </details>
      {details && (
        <GroupsSheet position={position} guess={details} onClose={() => setDetails(undefined)} />
      )}
    </>
  );
}

interface RankedProps extends Props {
  advice: Advice;
  onDetails: (guess: Suggestion) => void;
}

/** The best guess and its rivals. Those that have a title come first. */
function Ranked({ advice, strategy, onDetails }: RankedProps) {
  const { suggestions, best_of_all, best_candidate, quicker } = advice;
  const [best] = suggestions;
  const all = [best, best_of_all, best_candidate, quicker, ...suggestions];
  const distinct = new Map(all.flatMap((guess) => (guess ? [[guess.word, guess] as const] : [])));
  const { game, rows } = board.value;

  function tagOf(guess: Suggestion): string {
    if (best && guess.word === best_of_all?.word) return advantage(guess, best);
    if (guess.word === quicker?.word) return "Quicker but riskier";
    return guess.is_candidate ? (game.boards ? "Could solve a board" : "Could win now") : "";
  }

  const listed = [...distinct.values()].filter(({ word }) => !isMasked(word));
  return (
    <ul class="others plain-list" aria-label="Ranked guesses">
      {listed.slice(0, GUESSES_LISTED).map((guess) => (
        <li key={guess.word}>
          <button type="button" onClick={() => playWord(guess.word)}>
            <span class="visually-hidden">Play </span>
            <Word>{guess.word}</Word> <span class="tag">{tagOf(guess)}</span>{" "}
            <span class="muted small">
              {figures(guess, strategy, game.maxGuesses - rows.length)}
            </span>
          </button>
          <IconButton
            icon="chart"
            label={`Details of ${upper(guess.word)}`}
            onClick={() => onDetails(guess)}
          />
        </li>
      ))}
    </ul>
  );
}

function Line({ steps }: { steps: readonly Step[] }) {
  if (!steps.length) return null;
  return (
    <ol class="plain-list winning-line">
      {steps.map((step, at) => (
        <li key={step.guess} class="cluster">
          <Tiles guess={step.guess} clue={step.clue} />
          {at < steps.length - 1 && <span class="muted small">{count(step.remaining)} left</span>}
          {!step.familiar && <Badge>obscure</Badge>}
        </li>
      ))}
    </ol>
  );
}

function Target() {
  const [text, setText] = useState(board.value.target ?? "");
  function change(typed: string) {
    const word = lettersIn(typed);
    const target = word.length === wordLength(board.peek()) ? word.join("") : undefined;
    setText(typed);
    if (target !== board.peek().target) edit((open) => ({ ...open, target }));
  }
  return (
    <WordField
      label="End on a word of your choice"
      hint="As in the game’s challenge mode: the host is steered to this word."
      value={text}
      onInput={change}
    />
  );
}
