import { useState } from "preact/hooks";
import { absolute, gameInfo, hasModes, limitOf, plainGames, tilesIn } from "../../app";
import {
  boardsOf,
  dateOf,
  hasDays,
  hasLimit,
  inMode,
  isOver,
  MAX_BOARDS,
  modeOf,
  type Rules,
  resume,
  sameGame,
  setBoardDay,
  setPlayer,
  setRules,
} from "../../record";
import { changeSetting, settings } from "../../store/settings";
import { Button, copy, inTerms, letters, Select, Switch, WordField } from "../../ui";
import { DayField, ModeField, PlayerField } from "../games/fields";
import { canSend, challenge, newDeal, positionLink } from "./links";
import { act, board, editWithUndo } from "./state";
import { chooseMode } from "./Toolbar";

const LIMITS_OFFERED = 20;

const numbersFrom = (first: number, count: number, also = first) =>
  [...new Set([...Array.from({ length: count }, (_, at) => first + at), also])].map(
    (number) => [number, `${number}`] as const,
  );

/** The open game's rarer rules and facts, and what else can be done with it. */
export function ThisGame({ onDone }: { onDone: () => void }) {
  const open = board.value;
  const { game, secret, rows } = open;
  const isDealt = open.origin === "dealt";
  const boards = boardsOf(game);
  const isPlain = gameInfo(game.name).plain && game.first === undefined;
  const closing = (action: () => void) => () => {
    onDone();
    action();
  };
  const giveUp = () => editWithUndo("Given up.", (now) => ({ ...now, answer: secret?.join() }));
  return (
    <>
      <details>
        <summary>This game’s rules{!isDealt && ", day and player"}</summary>
        <div class="stack">
          {hasModes(game) && (
            <ModeField value={game} onChange={(rules) => chooseMode(modeOf(rules))} />
          )}
          {hasLimit(game) && !isOver(open) && (
            <Select
              label="Guesses allowed"
              value={game.maxGuesses}
              options={numbersFrom(
                Math.max(boards, rows.length + 1),
                LIMITS_OFFERED,
                game.maxGuesses,
              )}
              onChange={(maxGuesses) => changeRules({ ...game, maxGuesses })}
            />
          )}
          {isPlain && (
            <Select
              label="Boards"
              value={boards}
              options={numbersFrom(1, MAX_BOARDS)}
              onChange={(count) =>
                changeRules({
                  ...inMode(game, "normal"),
                  boards: count > 1 ? count : undefined,
                  sequence: count > 1 ? game.sequence : undefined,
                  maxGuesses: limitOf(game.name, count),
                })
              }
            />
          )}
          {boards > 1 && (
            <Select
              label="Words"
              value={game.name}
              options={plainGames.value.map(({ name, title }) => [name, title] as const)}
              onChange={(name) => changeRules({ ...game, name })}
            />
          )}
          {!isDealt && <Opener game={game} />}
          {!isDealt && hasDays(game) && <Day />}
          {!isDealt && (
            <PlayerField
              key={open.id}
              value={open.player}
              onChange={(player) => act((state) => setPlayer(state, player))}
            />
          )}
        </div>
      </details>
      <div class="cluster">
        {!isDealt && rows.length > 0 && (
          <Button
            icon="share"
            onClick={closing(() =>
              copy(absolute(positionLink(open)), inTerms("Link copied. It shows your words.")),
            )}
          >
            Copy a link to this board
          </Button>
        )}
        {canSend(open) && (
          <Button icon="share" onClick={closing(() => challenge(open))}>
            Send to a friend
          </Button>
        )}
        {!!secret?.length && !isOver(open) && (
          <Button kind="danger" onClick={closing(giveUp)}>
            Give up
          </Button>
        )}
      </div>
    </>
  );
}

/** Other words or boards are another game, and the open one keeps its rules. */
function changeRules(rules: Rules): void {
  const { origin, player } = board.peek();
  act((state, now) => {
    if (sameGame(rules, state.board.game)) return setRules(state, rules, now);
    const other = origin === "dealt" ? newDeal(rules, {}) : resume(state.games, rules, now);
    return { ...state, board: other ?? state.board };
  });
  if (origin !== "dealt" && player === null) changeSetting("game", { ...rules, added: undefined });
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

function Opener({ game }: { game: Rules }) {
  const { language = game.name, length } = gameInfo(game.name);
  const { opener, openerLanguage } = settings.value;
  const fits = (word: string) => letters(word).length === length;
  const [text, setText] = useState(language === openerLanguage && fits(opener) ? opener : "");
  const wordIn = (typed: string) => tilesIn(typed, game.name).join("");

  function change(typed: string) {
    setText(typed);
    if (typed.trim() && !fits(wordIn(typed))) return;
    changeSetting("opener", wordIn(typed));
    changeSetting("openerLanguage", language);
  }

  const hint =
    !text || fits(wordIn(text))
      ? inTerms("One tap on a new board. Left empty, it is the word that you open with most.")
      : inTerms(`Not saved yet: an opener has ${length} letters.`);
  return <WordField label="Your usual opener" hint={hint} value={text} onInput={change} />;
}
