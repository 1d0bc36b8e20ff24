import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameTitle, href, navigate, SolverStatus, specOf } from "../../app";
import { engine } from "../../engine";
import { isFinished, isWon } from "../../record";
import { editGame, gameById, startGame } from "../../store/games";
import { settings } from "../../store/settings";
import {
  announce,
  Button,
  describeTile,
  Icon,
  IconButton,
  LinkButton,
  letters,
  Notice,
  parseTurn,
  Sheet,
  toast,
} from "../../ui";
import { Coach, useCoaching } from "./Coach";
import { type Dealt, isOver } from "./deals";
import { canSend, challenge, dealAnother, Ending } from "./Ending";
import { CoachField } from "./Menu";
import { isAbsurdle } from "./rules";
import { Table } from "./Table";
import { useEntry } from "./useEntry";

export function Play({ dealt }: { dealt: Dealt }) {
  const { game, turns, given, secret } = dealt;
  const [sheetOpen, setSheetOpen] = useState(false);
  const over = isOver(dealt);
  const coaching = useCoaching(dealt);
  const coached = over || settings.value.coach === "each";

  // A reply counts only if the board that it was asked for is still on the screen.
  const board = JSON.stringify([game, secret, turns]);
  const showing = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    showing.current = board;
    return () => {
      showing.current = undefined;
    };
  }, [board]);

  const entry = useEntry(game.name, !over, async (word) => {
    const request = { game: specOf(game, dealt.date), turns, secret, word };
    const turn = await engine.call("practice.guess", request);
    if (showing.current !== board) return;
    keep(dealt, [...turns, turn]);
    const { guess, clue } = parseTurn(turn);
    announce(
      letters(guess)
        .map((letter, at) => describeTile(letter, clue[at]))
        .join("; "),
    );
  });
  useLayoutEffect(entry.clear, [secret, game.name]);

  function takeBack(row: number) {
    entry.clear();
    keep(dealt, turns.slice(0, row));
    const rows = row + 1 < turns.length ? `Rows ${row + 1} to ${turns.length}` : `Row ${row + 1}`;
    toast(`${rows} taken back.`, { label: "Undo", run: () => keep(dealt, turns, dealt.revealed) });
  }

  const toolbar = (
    <>
      <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setSheetOpen(true)}>
        <span>Practice: {gameTitle(game)}</span>
        <Icon name="down" />
      </button>
      {canSend(dealt) && (
        <IconButton
          icon="share"
          label="Send this word to a friend"
          onClick={() => challenge(dealt)}
        />
      )}
      <IconButton icon="plus" label="New game" onClick={() => dealAnother(dealt)} />
    </>
  );

  return (
    <Table
      title="Practice"
      toolbar={toolbar}
      game={game.name}
      length={entry.length}
      turns={turns}
      given={given}
      limit={isAbsurdle(game) ? undefined : game.maxGuesses}
      entry={over ? undefined : entry}
      onTakeBack={takeBack}
      beside={(row) => coached && <span class="row-note">{coaching.of(row)?.grade}</span>}
    >
      <SolverStatus />
      {over && <Ending dealt={dealt} />}
      {turns.length === given && !over && <Task dealt={dealt} />}
      {coached && <Coach dealt={dealt} coaching={coaching} />}
      {sheetOpen && <GameSheet dealt={dealt} onClose={() => setSheetOpen(false)} />}
    </Table>
  );
}

/** Store the turns. A game's record begins with the player's first guess. */
function keep(dealt: Dealt, turns: readonly string[], givenUp = false): void {
  const { id, game, secret, date, given, task, drill, opener, source } = dealt;
  const isLost = isFinished({ game, turns }) && !isWon({ turns });
  const answer = isLost || givenUp ? secret : undefined;
  if (id) {
    if (gameById(id)) editGame(id, { turns, answer });
    return;
  }
  const started = startGame({
    game,
    origin: "dealt",
    started: date,
    turns,
    answer,
    secret: secret ? [secret] : [],
    extra: { given, task, drill, opener, source },
  });
  navigate(href("practice", { id: started }), { replace: true });
}

function Task({ dealt: { task, given, game } }: { dealt: Dealt }) {
  if (task) return <Notice>{task}</Notice>;
  if (given) return <Notice>Play on from here, and the coach grades your guesses.</Notice>;
  return (
    <p class="caption muted">
      {isAbsurdle(game)
        ? "The host has no word in mind, and keeps as many as it can. Corner it in the fewest guesses."
        : "A word is hidden. Type a guess and press Enter."}
    </p>
  );
}

function GameSheet({ dealt, onClose }: { dealt: Dealt; onClose: () => void }) {
  function giveUp() {
    onClose();
    keep(dealt, dealt.turns, true);
  }
  return (
    <Sheet title="This game" onClose={onClose}>
      <CoachField />
      <div class="cluster">
        <LinkButton href={href("practice")}>Other games and drills</LinkButton>
        {dealt.secret && !isOver(dealt) && (
          <Button onClick={giveUp}>Give up and see the word</Button>
        )}
      </div>
    </Sheet>
  );
}
