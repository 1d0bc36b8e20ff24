import { useEffect, useRef } from "preact/hooks";
import { SolverStatus, useLast, Waiting } from "../../../app";
import { strategyInfo } from "../../../app/strategies";
import { engine } from "../../../engine";
import { play, win } from "../../../record";
import { settings } from "../../../store/settings";
import { announce, Icon, upper, Word } from "../../../ui";
import { playWord } from "../keys";
import { later } from "../parts";
import { board, edit, isHosted } from "../state";
import type { Reading } from "../useInspection";
import { instantOpener, instantReply } from "./instant";
import { isMasked, unmask, useAdvice } from "./useAdvice";
import { useSteady } from "./useSteady";
import { outlook } from "./wording";

/** Below this chance to win, the remarks are a warning. */
const RISKY = 0.99;

const MoreGuesses = later.part("MoreGuesses");

/** One clear best guess. The others, and all figures, lie a tap deeper. */
export function BestGuess({ position, inspection }: Reading) {
  const open = board.value;
  const opening = !open.rows.length;
  // A link that names a strategy means it as published, with every word.
  const strategy = strategyInfo(open.strategy ?? settings.value.strategy).name;
  const familiar = !open.strategy && settings.value.familiar;
  const search = useAdvice(position, { strategy, familiar, target: open.target });

  // The first word of a line that is still being shortened could cost the shortest win.
  const isDraft = search.running && !!search.value?.line.length && !search.value.proven;
  const fresh = isDraft ? undefined : search.value;
  const mayUseBook = !fresh && (engine.status.value.state !== "ready" || strategy === "optimal");
  const booked = mayUseBook ? (opening ? instantOpener : instantReply)(open, familiar) : undefined;
  const latest = useLast(fresh, !search.error && !isDraft && !(booked && (opening || !position)));
  const stale = !!latest && !fresh;
  const order = `${latest?.suggestions.map(({ word }) => word)}`;
  const subject = JSON.stringify(stale || [position, strategy, !latest]);
  const [advice, holding] = useSteady(latest, order, subject);
  const best = advice?.suggestions[0];
  const word = advice ? best?.word : booked;

  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!word || stale || opening) return;
    announce(`Best guess: ${upper(word)}`);
    if (open.asked.at(-1) === "best") card.current?.scrollIntoView({ block: "nearest" });
  }, [word, stale]);

  const boards = (!stale && position && inspection?.boards) || [];
  const solves = boards.flatMap(({ known, remaining }, at) =>
    remaining === 1 && known === word ? at : [],
  );
  const wins = solves.length > 0 && boards.length === 1 && !isHosted(open);
  const guessesLeft = open.game.maxGuesses - open.rows.length;
  const remarks = advice?.remarks.join(" ");
  const isRisky = (best?.win_chance ?? 1) < RISKY;
  const answer = boards.length > 1 ? `The answer of board ${(solves[0] ?? 0) + 1}` : "The answer";
  const searching = search.running || advice !== latest;

  function press() {
    if (!word) return;
    if (isMasked(word)) unmask.value = true;
    else if (wins) edit((now) => win(play(now, word)));
    else playWord(word, solves);
  }

  return (
    <section
      ref={card}
      class="card advice"
      aria-label="Guesses"
      aria-busy={searching || stale}
      inert={stale}
      {...holding}
    >
      {word && (
        <div class="best">
          <div class="best-head">
            <h2>{solves.length ? answer : opening ? "Best opener" : "Best guess"}</h2>
            {advice && searching && <span class="badge searching">Still thinking</span>}
          </div>
          <button type="button" class="best-word" onClick={press}>
            <Word>{word}</Word>{" "}
            <span class="button primary">
              {wins && !isMasked(word) && <Icon name="check" />}
              {isMasked(word) ? "Show the word" : wins ? "That was it" : "Play"}
            </span>
          </button>
          {advice && best && !advice.line.length && (
            <p>{outlook(best, advice.remaining, opening, guessesLeft)}</p>
          )}
        </div>
      )}
      {remarks && <p class={isRisky ? "risk" : "small"}>{remarks}</p>}
      {!advice && booked && <SolverStatus />}
      {!advice && (!booked || search.error) && (
        <Waiting call={position ? search : { running: true }} label="Thinking" />
      )}
      {(advice || open.target) && (
        <MoreGuesses {...{ advice, search, searching, position, strategy }} />
      )}
    </section>
  );
}
