/** Games as lines to open, delete and restore. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameLink, gameName } from "../../app";
import {
  answerOf,
  cluesOf,
  DAYS_RESTORABLE,
  dateOf,
  type GameRecord,
  guessOf,
  hasDays,
  hasLimit,
  isFinished,
  isShown,
  isWon,
} from "../../record";
import { deletedGames, deleteGame, forgetDeletedGames, restoreGame } from "../../store/games";
import { shows } from "../../store/spoilers";
import { Button, day, IconButton, plural, Tiles, upper } from "../../ui";
import "./games.css";

const FIRST_SHOWN = 10;
const MORE_SHOWN = 50;

interface Props {
  games: readonly GameRecord[];
  /** One more line about a game. */
  note?: (game: GameRecord) => string | undefined;
  onOpen?: () => void;
}

export function GameList({ games, note, onOpen }: Props) {
  return (
    <Paged games={games}>
      {(game) => (
        <>
          <a class="game-line" href={gameLink(game)} onClick={onOpen}>
            <Summary game={game} note={note?.(game)} />
          </a>
          <IconButton
            icon="trash"
            label={`Delete ${nameOf(game)}`}
            onClick={() => deleteGame(game.id)}
          />
        </>
      )}
    </Paged>
  );
}

/** A few games, to look at or with `linked` to open. */
export function GameLines({ games, note, linked }: Props & { linked?: boolean }) {
  return (
    <ul class="plain-list game-list">
      {games.map((game) => (
        <li key={game.id}>
          <a class="game-line" href={linked ? gameLink(game) : undefined}>
            <Summary game={game} note={note?.(game)} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function DeletedGames() {
  const games = deletedGames.value;
  if (!games.length) return null;
  const forget = () => confirm("Delete these games for good?") && forgetDeletedGames();
  return (
    <details>
      <summary>Recently deleted ({games.length})</summary>
      <div class="stack">
        <Paged games={games}>
          {(game) => (
            <>
              <span class="game-line">
                <Summary game={game} />
              </span>
              <Button aria-label={`Restore ${nameOf(game)}`} onClick={() => restoreGame(game.id)}>
                Restore
              </Button>
            </>
          )}
        </Paged>
        <p class="muted small">Each is kept for {DAYS_RESTORABLE} days.</p>
        <Button kind="danger" onClick={forget}>
          Delete them for good
        </Button>
      </div>
    </details>
  );
}

function Paged(
  props: Pick<Props, "games"> & { children: (game: GameRecord) => ComponentChildren },
) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ul class="plain-list game-list">
        {props.games.slice(0, shown).map((game) => (
          <li key={game.id}>{props.children(game)}</li>
        ))}
      </ul>
      {props.games.length > shown && (
        <Button onClick={() => setShown(shown + MORE_SHOWN)}>Show more</Button>
      )}
    </>
  );
}

function Summary({ game, note }: { game: GameRecord; note?: string }) {
  const { turns, game: rules, player, origin, clash, maybeDay } = game;
  const limit = hasLimit(rules) ? `/${rules.maxGuesses}` : " guesses";
  const score = `${isWon(game) ? turns.length : "X"}${limit}${rules.hard ? "*" : ""}`;
  const facts = [
    player,
    game.day ? `Puzzle of ${day(game.day)}` : maybeDay ? "Which day?" : day(game.started),
    origin === "dealt" && "Practice",
    !hasDays(rules) && gameName(rules),
  ];
  const remark = clash ? "Not counted: its rows don’t fit together" : note;
  return (
    <>
      <span class="game-thumb" aria-hidden="true">
        {turns.slice(-6).map((turn, row) => (
          <Tiles key={row} clue={cluesOf(turn).find(isShown)} size="tiny" />
        ))}
      </span>
      <span>
        <strong>
          <span class="word">{wordOf(game)}</span>{" "}
          {isFinished(game) ? score : `(${plural(turns.length, "row")})`}
        </strong>
        <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
        {remark && <span class="muted small">{remark}</span>}
      </span>
    </>
  );
}

/** The word that a game goes by: its answer, or while it goes on, its last guess. */
function wordOf(game: GameRecord): string {
  if (game.player !== null && !shows({ wordsOf: game.game, date: dateOf(game) })) return "";
  return upper((isFinished(game) ? answerOf(game) : guessOf(game.turns.at(-1) ?? "")) ?? "");
}

function nameOf(game: GameRecord): string {
  return `${wordOf(game) || "the game"} of ${day(dateOf(game))}`;
}
