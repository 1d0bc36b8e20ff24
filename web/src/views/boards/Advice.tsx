import { useEffect, useRef } from "preact/hooks";
import { type Call, Waiting } from "../../app";
import type { BoardsHelp, BoardsSuggestion } from "../../generated/routes";
import { announce, Badge, Button, MaskedWord, percent, upper, Word } from "../../ui";
import { open } from "./state";

interface Props {
  call: Call<BoardsHelp>;
  onPlay: (word: string) => void;
  /** Start a longer search, or stop it. */
  onProve: (on: boolean) => void;
  proof: Call<BoardsHelp>;
}

/** One guess for all the boards, and the next best. */
export function Advice({ call, proof, onPlay, onProve }: Props) {
  const help = proof.value ?? call.value;
  const [best, ...others] = help?.suggestions ?? [];
  const opening = !open.value.turns.length;
  const card = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!best || opening) return;
    card.current?.scrollIntoView({ block: "nearest" });
    if (!help?.offensive.includes(best.word)) announce(`Best guess: ${upper(best.word)}`);
  }, [best?.word]);

  if (!help || !best) {
    return (
      <section class="card advice" aria-label="Guesses">
        <Waiting call={call} label="Thinking" />
      </section>
    );
  }
  const boardOf = (word: string) => help.known.find((known) => known.word === word)?.board;
  const isOffensive = (word: string) => help.offensive.includes(word);
  const known = boardOf(best.word);
  const title = opening ? "Best opener" : "Best guess";
  return (
    <section class="card advice" aria-label="Guesses">
      <div ref={card} class="best">
        <div class="best-head">
          <h2>{known === undefined ? title : `The answer of board ${known + 1}`}</h2>
          {help.proven ? <Badge good>Proven best</Badge> : <Badge>Best found</Badge>}
        </div>
        <div class="best-word">
          <MaskedWord word={best.word} offensive={isOffensive(best.word)} />
          <Button kind="primary" onClick={() => onPlay(best.word)}>
            Play
          </Button>
        </div>
        <div class="best-foot">
          <p>
            {outlook(best, opening)}
            <span class="muted small">{figures(best)}</span>
          </p>
        </div>
        {(best.win_chance ?? 1) < (best.exact ? 1 : 0.99) && (
          <p class="risk">This game may be lost. {winChance(best)}</p>
        )}
      </div>
      {others.length > 0 && (
        <ul class="others plain-list" aria-label="Other guesses">
          {others.map(
            (guess) =>
              !isOffensive(guess.word) && (
                <li key={guess.word}>
                  <button type="button" onClick={() => onPlay(guess.word)}>
                    <span class="visually-hidden">Play </span>
                    <Word>{guess.word}</Word>{" "}
                    <span class="tag">{tagOf(guess, boardOf(guess.word))}</span>{" "}
                    <span class="muted small">{figures(guess)}</span>
                  </button>
                </li>
              ),
          )}
        </ul>
      )}
      {help.can_prove && !opening && (
        <div class="proof">
          <p class="muted small">
            {proof.error ?? (proof.running ? "Searching…" : "A proof can take a long time.")}
          </p>
          <Button onClick={() => onProve(!proof.running)}>
            {proof.running ? "Stop" : "Search to the end"}
          </Button>
        </div>
      )}
    </section>
  );
}

function outlook({ expected_guesses }: BoardsSuggestion, opening: boolean): string {
  const { turns, game } = open.value;
  const usual = Math.round(expected_guesses ?? 0);
  if (turns.length + usual > game.maxGuesses) return "The best chance that is left";
  if (expected_guesses === 1) return "It finishes the game";
  return `Usually done in ${usual}${opening ? "" : " more"}`;
}

function figures({ expected_guesses, win_chance, exact }: BoardsSuggestion): string {
  const guesses = (expected_guesses ?? 0).toFixed(2);
  return `${exact ? "" : "About "}${guesses} guesses · wins ${percent(win_chance ?? 0)}`;
}

function winChance({ win_chance, exact }: BoardsSuggestion): string {
  return `The chance to solve every board is ${exact ? "" : "about "}${percent(win_chance ?? 0)}.`;
}

function tagOf({ solves }: BoardsSuggestion, board?: number): string {
  if (board !== undefined) return `The answer of board ${board + 1}`;
  return solves >= 0.05 ? `Solves a board ${percent(solves)} of the time` : "";
}
