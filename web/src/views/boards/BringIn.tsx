import { gameInfo, href, navigate } from "../../app";
import type { Reading } from "../../generated/routes";
import { boardsOf, isFinished, type Rules, sameGame, startsWith, usualLimit } from "../../record";
import { bringInGame, editGame, games } from "../../store/games";
import { Button, Notice } from "../../ui";
import { GameForm } from "./GameForm";
import { tableOf } from "./turns";

interface Props {
  reading: Reading;
  /** The game that was open when the reading came in. */
  chosen: Rules;
  onBack: () => void;
  onClose: () => void;
}

/** Several boards from a screenshot or share text: they are checked, stored, and opened. */
export function BringIn({ reading, chosen, onBack, onClose }: Props) {
  const { boards, notes } = reading;
  const tallest = boards.reduce((a, b) => (b.length > a.length ? b : a));
  const words = tallest.map(({ guess }) => guess ?? "");
  const game = rulesOf(chosen, boards.length, words.length);

  function store(turns: string[]) {
    const begun = games.value.find(
      (other) =>
        sameGame(other.game, game) &&
        other.origin !== "dealt" &&
        !isFinished(other) &&
        other.turns.length > 0 &&
        startsWith(turns, other.turns),
    );
    if (begun) editGame(begun.id, { turns, extra: {} });
    const id = begun?.id ?? bringInGame({ game, origin: "brought", turns });
    onClose();
    navigate(href("boards", { id }));
  }

  return (
    <>
      <p class="muted small">
        {boards.length} boards.{" "}
        {words[0] ? "Retype a word, or tap a tile to recolour it." : "There are only colours here."}
      </p>
      {notes.map((note) => (
        <Notice key={note} kind="warning">
          {note}
        </Notice>
      ))}
      <GameForm
        game={game.name}
        initial={tableOf(
          words,
          boards.map((rows) => rows.map(({ clue }) => clue)),
        )}
        action="Use this game"
        doubtful={(board, turn) => boards[board]?.[turn]?.doubtful}
        onSubmit={store}
      >
        <Button onClick={onBack}>Try another</Button>
      </GameForm>
    </>
  );
}

/** The words stay the chosen ones, unless those are one of Wordle's lists for one board. */
function rulesOf(chosen: Rules, boards: number, turns: number): Rules {
  const { pack, own } = gameInfo(chosen.name);
  const name = pack || own || boardsOf(chosen) > 1 ? chosen.name : "original";
  const limit = boardsOf(chosen) === boards ? chosen.maxGuesses : usualLimit(boards);
  return { name, hard: false, maxGuesses: Math.max(limit, turns), boards };
}
