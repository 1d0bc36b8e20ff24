import { absolute, gameInfo, href } from "../../../app";
import {
  dateOf,
  hasDays,
  isFinished,
  type Mode,
  modeOf,
  setBoardDay,
  setPlayer,
} from "../../../record";
import { games } from "../../../store/games";
import { Button, copy, LinkButton, Sheet, Switch } from "../../../ui";
import { DayField, ModeField, PlayerField, WordsField } from "../../games/fields";
import { DeletedGames, GameList } from "../../games/GameList";
import { act, board, linkTo } from "./state";

const BOARD_COUNTS = [2, 4, 8];

interface Props {
  onWords: (name: string) => void;
  onMode: (mode: Mode) => void;
  onClose: () => void;
}

/** The game picker, the facts of the open board, and the games that were put away. */
export function GameSheet({ onWords, onMode, onClose }: Props) {
  const open = board.value;
  const { game } = open;
  const unfinished = games.value.filter((other) => !isFinished(other) && other.id !== open.id);

  function share() {
    onClose();
    copy(absolute(linkTo(open)), "Link copied. It shows your words.");
  }

  return (
    <Sheet title="Choose a game" onClose={onClose}>
      <WordsField value={game.name} onChange={onWords} />
      <ModeField value={game} onChange={(rules) => onMode(modeOf(rules))} />
      <OtherGames name={game.name} />
      <details>
        <summary>{hasDays(game) ? "This board’s day and player" : "This board’s player"}</summary>
        <div class="stack">
          {hasDays(game) && <Day />}
          <PlayerField
            key={open.id}
            value={open.player}
            onChange={(player) => act((state) => setPlayer(state, player))}
          />
        </div>
      </details>
      {unfinished.length > 0 && <h3>Unfinished games</h3>}
      {unfinished.length > 0 && <GameList games={unfinished} onOpen={onClose} />}
      <DeletedGames />
      <div class="cluster">
        <Button icon="share" disabled={!open.rows.length} onClick={share}>
          Copy link
        </Button>
        <LinkButton href={href("settings")}>All settings</LinkButton>
      </div>
    </Sheet>
  );
}

/** The games that have views of their own. */
function OtherGames({ name }: { name: string }) {
  const { pack, own } = gameInfo(name);
  const game = pack || own ? name : undefined;
  return (
    <nav class="field" aria-labelledby="other-games">
      <span id="other-games" class="field-label">
        Other games
      </span>
      <div class="cluster">
        {BOARD_COUNTS.map((boards) => (
          <LinkButton key={boards} href={href("boards", { game, boards: String(boards) })}>
            {boards} boards
          </LinkButton>
        ))}
        <LinkButton href={href("absurdle")}>Absurdle</LinkButton>
        <LinkButton href={href("words")}>Your own words</LinkButton>
      </div>
    </nav>
  );
}

function Day() {
  const open = board.value;
  const choose = (day: string | null) => act((state, now) => setBoardDay(state, day, now));
  return (
    <>
      <Switch
        label="A day’s puzzle"
        hint="The answer of your own game of a day joins the past answers."
        checked={open.day !== null}
        onChange={(on) => choose(on ? dateOf(open) : null)}
      />
      <DayField value={dateOf(open)} onChange={choose} />
    </>
  );
}
