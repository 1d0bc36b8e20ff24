import { useState } from "preact/hooks";
import { chosenSpec, navigate, SolverStatus } from "../../app";
import { engine } from "../../engine";
import {
  answerOf,
  type Brought,
  broughtGame,
  inMode,
  isWon,
  MAX_GUESSES,
  modeOf,
} from "../../record";
import { today } from "../../store/dates";
import { bringInGame } from "../../store/games";
import { settings } from "../../store/settings";
import { Button, Field, Notice, Switch } from "../../ui";
import { PlayerField } from "../games/fields";
import { Importer } from "../import";
import { reviewLink } from "./links";

export function NewReview() {
  const { game: chosen } = settings.value;
  const [player, setPlayer] = useState<string | null>(null);
  const [inUsualMode, setInUsualMode] = useState(true);

  function take(brought: Brought) {
    const found = broughtGame(brought, chosen, today.value);
    const mode = inUsualMode && brought.hard === undefined ? modeOf(chosen) : "normal";
    const game = inMode(found.game, mode);
    navigate(reviewLink(bringInGame({ ...found, game, player }, brought.hard)));
  }

  /** One word more than the game allows is the answer of a lost game, and was never played. */
  function takeTyped(turns: string[]) {
    const played = turns.slice(0, -1);
    const lost = played.length === chosen.maxGuesses && isWon({ turns });
    take(lost ? { turns: played, answer: answerOf({ game: chosen, turns }) } : { turns });
  }

  return (
    <section class="card stack">
      <h2>Was it skill or luck?</h2>
      <p class="muted">See what each guess cost you, and what its colours gave back.</p>
      <Importer game={chosen} onImport={take} />
      <TypedGame onTurns={takeTyped} />
      <PlayerField value={player} onChange={setPlayer} />
      {chosen.hard && (
        <Switch
          label={`Played in ${modeOf(chosen)} mode`}
          hint="Share text says this by itself."
          checked={inUsualMode}
          onChange={setInUsualMode}
        />
      )}
    </section>
  );
}

function TypedGame({ onTurns }: { onTurns: (turns: string[]) => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [waiting, setWaiting] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    const words = text.split(/[\s,;]+/).filter(Boolean);
    if (!words.length || words.length > MAX_GUESSES) {
      return setError(`Type the words that you played, ${MAX_GUESSES} at most.`);
    }
    setError(undefined);
    setWaiting(true);
    engine
      .call("review.check", { game: chosenSpec.value, guesses: words })
      .then(
        ({ turns }) => onTurns([...turns]),
        (failure) => setError(failure.message),
      )
      .finally(() => setWaiting(false));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="review-typed">
        <Field label="Or type your words, ending with the answer">
          <input
            value={text}
            placeholder="crane moist verse"
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" disabled={waiting}>
          Review
        </Button>
      </div>
      {waiting && <SolverStatus />}
      {error && <Notice kind="error">{error}</Notice>}
    </form>
  );
}
