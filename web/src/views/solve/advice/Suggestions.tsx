import type { ComponentChildren } from "preact";
import type { ShownAdvice, Suggestion } from "../../../generated/routes";
import { type Board, play, win } from "../../../record";
import { Icon, IconButton, upper, Word } from "../../../ui";
import { board, edit } from "../board/state";
import { isMasked, unmask } from "./useAdvice";
import { advantage, figures, outlook, risk } from "./wording";

const OTHERS = 4;

const playWord = (word: string) => edit((open) => play(open, word));

const guessesLeftOn = ({ game, rows }: Board) => game.maxGuesses - rows.length;

interface Props {
  advice: ShownAdvice;
  strategy: string;
  onDetails: (guess: Suggestion) => void;
}

interface BestProps {
  title: string;
  badge: ComponentChildren;
  word: string;
  /** Nothing else fits, so playing it ends the game. */
  wins?: boolean;
  children: ComponentChildren;
}

export function BestWord({ title, badge, word, wins, children }: BestProps) {
  const masked = isMasked(word);
  function press() {
    if (masked) unmask.value = true;
    else edit((open) => (wins ? win : play)(open, word));
  }
  return (
    <div class="best">
      <div class="best-head">
        <h2>{title}</h2>
        {badge}
      </div>
      <button type="button" class="best-word" onClick={press}>
        <Word>{word}</Word>{" "}
        <span class="button primary">
          {wins && !masked && <Icon name="check" />}
          {masked ? "Show the word" : wins ? "That was it" : "Play"}
        </span>
      </button>
      {children}
    </div>
  );
}

interface LeadProps extends Props {
  opening: boolean;
  badge: ComponentChildren;
  /** The first guess as a search values it, when the strategy gives no chance to win. */
  searched?: Suggestion | null;
}

export function Best({ advice, strategy, opening, badge, searched, onDetails }: LeadProps) {
  const [best] = advice.suggestions;
  if (!best) return null;
  const only = advice.remaining === 1 && best.is_candidate;
  const guessesLeft = guessesLeftOn(board.value);
  const valued = searched ?? best;
  const warning = guessesLeft > 1 && risk(valued, advice.remaining, advice.proven && !searched);
  const title = only ? "The answer" : opening ? "Best opener" : "Best guess";
  return (
    <BestWord title={title} badge={badge} word={best.word} wins={only}>
      <div class="best-foot">
        <p>
          {only
            ? "The only word that fits"
            : outlook(guessesLeft === 1 ? valued : best, opening, guessesLeft)}
          {!only &&
            !opening &&
            guessesLeft > 1 &&
            best.is_candidate &&
            best.word === advice.best_candidate?.word && (
              <span class="muted"> · could win now</span>
            )}
          {guessesLeft > 1 && (
            <span class="muted small">{figures(best, strategy, guessesLeft)}</span>
          )}
        </p>
        {!isMasked(best.word) && <DetailsButton guess={best} onDetails={onDetails} />}
      </div>
      {warning && <p class="risk">{warning}</p>}
      {advice.why_slower && <p class="muted small">{advice.why_slower}</p>}
    </BestWord>
  );
}

/** The guesses under the best one. Those that have a title come first, in rows like any other. */
export function othersOf(advice: ShownAdvice): Suggestion[] {
  const { suggestions, best_of_all, best_candidate, quicker } = advice;
  const all = [suggestions[0], best_of_all, best_candidate, quicker, ...suggestions];
  const distinct = new Map(all.flatMap((guess) => (guess ? [[guess.word, guess] as const] : [])));
  return [...distinct.values()].slice(1, 1 + OTHERS);
}

export function Others({ advice, strategy, onDetails }: Props) {
  const [best] = advice.suggestions;
  const others = othersOf(advice);
  if (!best || !others.length || advice.remaining === 1) return null;

  function tagOf(guess: Suggestion): string {
    if (best && guess.word === advice.best_of_all?.word) return advantage(guess, best);
    if (guess.word === advice.quicker?.word) return "Quicker but riskier";
    if (guess.word === advice.best_candidate?.word) return "Best that could win now";
    return guess.is_candidate ? "Could win now" : "";
  }

  return (
    <ul class="others plain-list" aria-label="Other guesses">
      {others.map((guess) => (
        <li key={guess.word}>
          <button type="button" onClick={() => playWord(guess.word)}>
            <span class="visually-hidden">Play </span>
            <Word>{guess.word}</Word> <span class="tag">{tagOf(guess)}</span>{" "}
            <span class="muted small">{figures(guess, strategy, guessesLeftOn(board.value))}</span>
          </button>
          <DetailsButton guess={guess} onDetails={onDetails} />
        </li>
      ))}
    </ul>
  );
}

function DetailsButton({ guess, onDetails }: { guess: Suggestion } & Pick<Props, "onDetails">) {
  const label = `Details of ${upper(guess.word)}`;
  return <IconButton icon="chart" label={label} onClick={() => onDetails(guess)} />;
}
