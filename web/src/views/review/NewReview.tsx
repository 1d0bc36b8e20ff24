import { useState } from "preact/hooks";
import { gameInfo, hasModes, navigate, plainRules, SolverStatus, specOf, tilesIn } from "../../app";
import { engine } from "../../engine";
import {
  answerOf,
  type Brought,
  broughtGame,
  inMode,
  isWon,
  MAX_GUESSES,
  modeOf,
  type Rules,
} from "../../record";
import { today } from "../../store/dates";
import { bringInGame } from "../../store/games";
import { settings } from "../../store/settings";
import { Button, Field, Notice, Switch, upper, WordField } from "../../ui";
import { PlayerField } from "../games/fields";
import { Importer } from "../import";
import { History } from "./History";
import { reviewLink } from "./links";

export function NewReview() {
  const { game: chosen } = settings.value;
  // Bare words tell the colours only where one word is hidden, or none.
  const typedIn = gameInfo(chosen.name).host ? chosen : plainRules();
  const [player, setPlayer] = useState<string | null>(null);
  const [importing, setImporting] = useState(false);
  const [inUsualMode, setInUsualMode] = useState(true);

  function take(brought: Brought, among = chosen) {
    const found = broughtGame(brought, among, today.value);
    const isUnsaid = hasModes(found.game) && brought.hard === undefined;
    const mode = inUsualMode && isUnsaid ? modeOf(chosen) : "normal";
    const game = inMode(found.game, mode);
    navigate(reviewLink(bringInGame({ ...found, game, player }, brought.hard)));
  }

  /** One word more than the game allows is the answer of a lost game, and was never played. */
  function takeTyped(turns: string[]) {
    const played = turns.slice(0, -1);
    const lost = played.length === typedIn.maxGuesses && isWon({ turns });
    take(lost ? { turns: played, answer: answerOf({ game: typedIn, turns }) } : { turns }, typedIn);
  }

  return (
    <section class="card stack">
      <h2>Was it skill or luck?</h2>
      <p class="muted">Bring in a screenshot or share text, and see how each guess did.</p>
      <div class="cluster">
        <Importer game={chosen} onImport={take} />
        <Button onClick={() => setImporting(true)}>Your NYT history</Button>
        {importing && <History onClose={() => setImporting(false)} />}
      </div>
      <TypedGame game={typedIn} onTurns={takeTyped} />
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

function TypedGame({ game, onTurns }: { game: Rules; onTurns: (turns: string[]) => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [waiting, setWaiting] = useState(false);
  /** The text that fills the board, so that its last word may have won or lost. */
  const [doubted, setDoubted] = useState<string>();
  const [answer, setAnswer] = useState("");
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const last = upper(tilesIn(words.at(-1) ?? "", game.name).join(""));

  function check(guesses: readonly string[]) {
    setError(undefined);
    setWaiting(true);
    engine
      .call("review.check", { game: specOf(game), guesses })
      .then(
        ({ turns }) => onTurns([...turns]),
        (failure) => setError(failure.message),
      )
      .finally(() => setWaiting(false));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!words.length || words.length > MAX_GUESSES) {
      setError(`Type the words that you played, ${MAX_GUESSES} at most.`);
    } else if (words.length !== game.maxGuesses || text.includes(":")) check(words);
    else if (doubted !== text) setDoubted(text);
    else if (!answer.trim()) setError(`Type the answer, or say that ${last} won.`);
    else if (upper(tilesIn(answer, game.name).join("")) === last) check(words);
    else check([...words, answer.trim()]);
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
      {doubted === text && (
        <Notice>
          <p>
            <strong>Did {last} win?</strong> It was your last guess.
          </p>
          <div class="stack">
            <Button kind="primary" onClick={() => check(words)}>
              Yes, it was the answer
            </Button>
            <div class="review-typed">
              <WordField label="No, the answer was" value={answer} onInput={setAnswer} />
              <Button type="submit" disabled={waiting}>
                Review the loss
              </Button>
            </div>
          </div>
        </Notice>
      )}
      {waiting && <SolverStatus />}
      {error && <Notice kind="error">{error}</Notice>}
    </form>
  );
}
