import { useMemo, useState } from "preact/hooks";
import { Waiting } from "../../app";
import { useTask } from "../../app/useTask";
import type { HistoryRead, ImportedGame } from "../../generated/routes";
import { type NewGame, NYT } from "../../record";
import { bringInAll, withoutImport } from "../../record/history";
import { today } from "../../store/dates";
import { allRecords, changeGames, now } from "../../store/games";
import { Button, day, Field, FileButton, offerUndo, plural, Sheet } from "../../ui";
import { GameLines } from "../games/GameList";

const MAX_MEGABYTES = 20;
const GAMES_PREVIEWED = 3;
const UNDO_SECONDS = 20;

const COPY_GAMES =
  'copy(JSON.stringify(Object.entries(localStorage).filter(([key]) => key.startsWith("games-state-wordleV2"))))';

/** Brings in the player's games from the NYT: a file, a preview, and one tap. */
export function History({ onClose }: { onClose: () => void }) {
  const reading = useTask("record.read");
  const [text, setText] = useState("");

  function read(source: Blob) {
    reading.run(async () => {
      if (source.size > MAX_MEGABYTES * 2 ** 20) {
        throw new Error(`This file is over ${MAX_MEGABYTES} MB, which no history of games is.`);
      }
      return { data: new Uint8Array(await source.arrayBuffer()), today: today.peek() };
    });
  }

  return (
    <Sheet title="Bring your history" onClose={onClose}>
      {reading.value ? (
        <Preview history={reading.value} onBack={reading.cancel} onDone={onClose} />
      ) : (
        <>
          <p>Add the Wordle games that you have played at the NYT. They stay on this device.</p>
          <FileButton kind="primary" onFile={read}>
            Choose a history file
          </FileButton>
          <Waiting call={reading} label="Reading" />
          <details>
            <summary>How do I get one?</summary>
            <div class="stack">
              <p>
                The NYT has no export button. A bookmarklet can save your account’s games as a JSON
                file: use only one that you trust. For the games that one browser has kept, open its
                console on the NYT’s Wordle page, run this line, and paste the result below.
              </p>
              <code class="review-share small">{COPY_GAMES}</code>
            </div>
          </details>
          <Field label="Or paste it">
            <textarea
              rows={2}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          {text.trim() && <Button onClick={() => read(new Blob([text]))}>Read the text</Button>}
        </>
      )}
    </Sheet>
  );
}

function newGameOf({ game, turns }: ImportedGame): NewGame {
  const { date, maybe_date, guesses, answer, hard } = game;
  return {
    game: { ...NYT, hard: !!hard, maxGuesses: Math.max(NYT.maxGuesses, guesses.length) },
    origin: "history",
    turns,
    words: turns.length ? undefined : guesses,
    answer: answer ?? undefined,
    day: date,
    maybeDay: maybe_date ?? undefined,
    started: date ?? maybe_date ?? undefined,
  };
}

interface PreviewProps {
  history: HistoryRead;
  onBack: () => void;
  onDone: () => void;
}

function Preview({ history, onBack, onDone }: PreviewProps) {
  const bringIn = () => bringInAll(allRecords.peek(), history.games.map(newGameOf), now());
  const { added, completed } = useMemo(bringIn, [history]);
  const days = added.flatMap((game) => game.day ?? []).sort();
  const [first, last] = [days[0], days.at(-1)];
  const here = history.games.length - added.length;
  const changes = added.length + completed.length;

  function add() {
    const imported = bringIn();
    changeGames(() => imported.games);
    const undo = () => changeGames((all) => withoutImport(all, imported));
    offerUndo(`Added ${plural(imported.added.length, "game")}.`, undo, UNDO_SECONDS);
    onDone();
  }

  return (
    <section class="stack" aria-label="Preview">
      <p class="review-summary">
        This adds {plural(added.length, "game")}
        {first && last && first !== last && `, from ${day(first)} to ${day(last)}`}.
      </p>
      {here > 0 && (
        <p>
          {plural(here, "game is", "games are")} here already
          {completed.length > 0 && `, and the file adds to ${completed.length} of them`}.
        </p>
      )}
      {history.notes.map((note) => (
        <p key={note} class="muted small">
          {note}
        </p>
      ))}
      <GameLines games={added.slice(-GAMES_PREVIEWED).reverse()} />
      <div class="cluster">
        {changes > 0 && (
          <Button kind="primary" onClick={add}>
            Add to my record
          </Button>
        )}
        <Button onClick={onBack}>Choose another file</Button>
      </div>
    </section>
  );
}
