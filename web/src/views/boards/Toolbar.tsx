import { useState } from "preact/hooks";
import { gameInfo, gameToParams, href, navigate } from "../../app";
import { boardsOf, isFinished, MAX_BOARDS, type Rules, usualLimit } from "../../record";
import { games } from "../../store/games";
import { Button, Icon, IconButton, LinkButton, Select, Sheet, toast } from "../../ui";
import { WordsField } from "../games/fields";
import { DeletedGames, GameList } from "../games/GameList";
import { ShareDeal } from "./Ending";
import { GameForm } from "./GameForm";
import { change, changeWithUndo, dealLink, draft, newGameLink, open } from "./state";
import { tableOfTurns, upTo } from "./turns";

const LIMITS_OFFERED = 11;

export function Toolbar() {
  const { game, count, turns, pending, deal, id } = open.value;
  const [sheet, setSheet] = useState<"game" | "edit">();
  const words = game.name !== "original" && gameInfo(game.name).title;
  const close = () => setSheet(undefined);

  function save(edited: string[]) {
    close();
    changeWithUndo("Game changed.", { turns: edited });
  }

  return (
    <div class="toolbar boards-toolbar">
      <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setSheet("game")}>
        <span>
          {[`${count} boards`, deal !== undefined && "Practice", words].filter(Boolean).join(" · ")}
        </span>
        <Icon name="down" />
      </button>
      {deal === undefined && (
        <>
          <IconButton
            icon="edit"
            label="Edit the words and colours"
            disabled={!turns.length}
            onClick={() => setSheet("edit")}
          />
          <IconButton
            icon="undo"
            label="Undo the last guess"
            disabled={!turns.length && !pending && !draft.value}
            onClick={undo}
          />
        </>
      )}
      <IconButton icon="plus" label="New game" disabled={!id} onClick={newGame} />
      {sheet === "game" && <GameSheet onClose={close} />}
      {sheet === "edit" && (
        <Sheet title="Edit the game" onClose={close}>
          <GameForm
            game={game.name}
            initial={tableOfTurns(turns, count)}
            action="Keep the changes"
            onSubmit={save}
          />
        </Sheet>
      )}
    </div>
  );
}

function undo(): void {
  const { turns, pending } = open.peek();
  if (draft.peek()) draft.value = "";
  else if (pending) changeWithUndo(`Guess ${turns.length + 1} removed.`, { pending: undefined });
  else changeWithUndo(`Guess ${turns.length} removed.`, { turns: turns.slice(0, -1) });
}

function newGame(): void {
  const { game, deal, id, turns } = open.peek();
  navigate(deal === undefined ? newGameLink(game) : dealLink(game));
  const where = isFinished({ game, turns }) ? "in Review" : "with the unfinished games";
  const run = () => navigate(href("boards", { id }));
  toast(`The last game is kept ${where}.`, { label: "Open it", run });
}

function GameSheet({ onClose }: { onClose: () => void }) {
  const now = open.value;
  const { game, count, deal, id, turns } = now;
  const unfinished = games.value.filter(
    (other) => boardsOf(other.game) > 1 && !isFinished(other) && other.id !== id,
  );
  const least = Math.max(count, turns.length);
  const limits = new Set([...upTo(LIMITS_OFFERED).map((more) => least + more), game.maxGuesses]);

  /** Other words or boards are another game. The open one keeps its rules. */
  function choose(rules: Rules) {
    navigate(deal === undefined ? href("boards", gameToParams(rules)) : dealLink(rules));
  }

  function practise() {
    onClose();
    navigate(deal === undefined ? dealLink(game) : href("boards", gameToParams(game)));
  }

  return (
    <Sheet title="Choose a game" onClose={onClose}>
      <WordsField value={game.name} onChange={(name) => choose({ ...game, name })} />
      <Select
        label="Boards"
        hint="Dordle has 2, Quordle 4 and Octordle 8. Several boards have no hard mode."
        value={count}
        options={upTo(MAX_BOARDS - 1).map((at) => [at + 2, `${at + 2}`] as const)}
        onChange={(boards) => choose({ ...game, boards, maxGuesses: usualLimit(boards) })}
      />
      {!isFinished(now) || deal === undefined ? (
        <Select
          label="Guess limit"
          value={game.maxGuesses}
          options={[...limits].map((limit) => [limit, `${limit}`] as const)}
          onChange={(maxGuesses) => change({ game: { ...game, maxGuesses } })}
        />
      ) : null}
      <div class="cluster">
        <Button onClick={practise}>
          {deal === undefined ? "Deal me a game" : "Help with a real game"}
        </Button>
        {deal !== undefined && <ShareDeal seed={deal} />}
        <LinkButton href={href("solve")}>One board</LinkButton>
      </div>
      {unfinished.length > 0 && <h3>Unfinished games</h3>}
      {unfinished.length > 0 && <GameList games={unfinished} onOpen={onClose} />}
      <DeletedGames />
    </Sheet>
  );
}
