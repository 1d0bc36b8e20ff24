import {
  allGames,
  device,
  ENTRIES,
  type Entry,
  gameName,
  hasModes,
  href,
  isPlain,
} from "../../app";
import { usualOpener } from "../../app/usualOpener";
import about from "../../generated/about.json";
import {
  boardsOf,
  type Deal,
  hasDays,
  hasLimit,
  inMode,
  isFinished,
  isOver,
  modeOf,
  NYT,
  type Rules,
  resume,
  sameGame,
} from "../../record";
import { costliestTurn } from "../../record/deals";
import { games } from "../../store/games";
import { changeSetting, settings } from "../../store/settings";
import { Icon, LinkButton, Segmented, Sheet, upper } from "../../ui";
import { DeletedGames, GameList } from "../games/GameList";
import { newDeal } from "./links";
import { board, closePicker, open, picking } from "./state";
import { ThisGame } from "./ThisGame";
import "./picker.css";

const RECENT = 3;
const RECENT_GAMES = 50;

const ABOUT: Record<string, { about: string; rare: boolean } | undefined> = about;

const isSame = (a: Rules, b: Rules) => sameGame(a, b) && gameName(a) === gameName(b);

/** The games by their names, the recent ones first, and then the open game's own rules. */
export function Picker() {
  const isDealing = picking.value === "dealt";
  const own = allGames.value
    .filter((game) => game.own)
    .map(({ name, title }) => ({ title, rules: { ...NYT, name } }));
  const recent = recentEntries();
  const others = [...ENTRIES, ...own].filter(
    ({ title }) => !recent.some((one) => one.title === title),
  );
  const isRare = ({ title }: Entry) => !!ABOUT[title]?.rare;
  const unfinished = games.value.filter((game) => !isFinished(game) && game.id !== board.value.id);
  return (
    <Sheet title="Choose a game" onClose={closePicker}>
      <Segmented
        label="Who colours the tiles"
        hideLabel
        hint={
          isDealing
            ? "Serai hides a word, and a coach grades your guesses. It never counts in your record."
            : "Copy your board from the real game, for hints and a review."
        }
        value={picking.value ?? "typed"}
        options={[
          ["typed", "Help with my game"],
          ["dealt", "Practise"],
        ]}
        onChange={(kind) => {
          picking.value = kind;
        }}
      />
      <Entries entries={[...recent, ...others.filter((entry) => !isRare(entry))]} />
      {isDealing && <Drills />}
      <details>
        <summary>More games and languages</summary>
        <div class="stack">
          <Entries entries={others.filter(isRare)} />
          <LinkButton href={href("words")}>Add your own words</LinkButton>
        </div>
      </details>
      <ThisGame onDone={closePicker} />
      {unfinished.length > 0 && <h3>Unfinished games</h3>}
      {unfinished.length > 0 && <GameList games={unfinished} onOpen={closePicker} />}
      <DeletedGames />
    </Sheet>
  );
}

/** The open game and those that the owner played last, each with its real limit. */
function recentEntries(): Entry[] {
  const played = games.value.slice(0, RECENT_GAMES).filter(({ player }) => player === null);
  const latest = played.sort((a, b) => (a.id < b.id ? 1 : -1));
  const entries = [board.value, ...latest]
    .filter(({ game }) => device().hasGame(game.name))
    .map(({ game }) => {
      const title = gameName(game);
      return ENTRIES.find((entry) => entry.title === title) ?? { title, rules: game };
    });
  return [...new Map(entries.map((entry) => [entry.title, entry])).values()].slice(0, RECENT);
}

/** A game in the mode that the player has chosen. */
function inUsualMode(rules: Rules): Rules {
  return inMode(rules, hasModes(rules) ? modeOf(settings.peek().game) : "normal");
}

function deal(rules: Rules, how: Deal = {}): void {
  open((state) => newDeal(rules, how) ?? state.board);
}

function choose(entry: Rules): void {
  const chosen = settings.peek().game;
  const rules = inUsualMode(isSame(chosen, entry) ? chosen : entry);
  if (picking.peek() === "dealt") deal(rules);
  else goOnWith(rules, chosen);
}

/** Open today's board of a real game. */
function goOnWith(rules: Rules, chosen: Rules): void {
  changeSetting("game", { ...rules, hard: chosen.hard, strict: chosen.strict });
  open(({ games, board: shown }, now) => {
    const stays = shown.origin === "typed" && isSame(shown.game, rules) && !isOver(shown);
    return stays ? shown : resume(games, rules, now);
  });
}

function Entries({ entries }: { entries: readonly Entry[] }) {
  return (
    <ul class="plain-list entries">
      {entries.map(({ title, rules }) => (
        <li key={title}>
          <button
            type="button"
            aria-current={isSame(rules, board.value.game)}
            onClick={() => choose(rules)}
          >
            <strong>{title}</strong>{" "}
            <span class="muted">
              {boardsOf(rules) > 1 && `${rules.boards} boards · `}
              {hasLimit(rules) ? `${rules.maxGuesses} guesses` : "No limit"}
            </span>
            <span class="muted entry-about">{ABOUT[title]?.about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Drills are dealt in the open game if it has one plain word, and otherwise in Wordle. */
function Drills() {
  const { game: shown } = board.value;
  const game = inUsualMode(isPlain(shown) ? shown : NYT);
  const opener = usualOpener(game);
  const drills: (readonly [Deal, string, string] | false)[] = [
    [{ difficulty: "easy" }, "An easy word", "One that typical players find soon"],
    [{ difficulty: "hard" }, "A hard word", "One that gives typical players trouble"],
    !!costliestTurn(games.value) && [
      { drill: "costliest" },
      "Your costliest guesses",
      "Positions from your own games, again",
    ],
    [
      { drill: "second" },
      "Second guesses",
      `What to play after ${opener ? `your usual ${upper(opener)}` : "an opener"}`,
    ],
    [{ drill: "trap" }, "Traps", "Words that differ in one letter, like BATCH, CATCH and HATCH"],
    [{ drill: "clues" }, "Use every clue", "Find a word that fits all that you know"],
    hasDays(game) &&
      settings.value.useHistory && [
        { drill: "past-answers" },
        "Past answers",
        "Pass over the words that have been used",
      ],
  ];
  return (
    <>
      <h3>Drills in {gameName(game)}</h3>
      <div class="drills">
        {drills
          .filter((drill) => drill !== false)
          .map(([how, title, text]) => (
            <button key={title} type="button" onClick={() => deal(game, how)}>
              <strong>{title}</strong> <span class="muted small">{text}</span>
              <Icon name="next" />
            </button>
          ))}
      </div>
    </>
  );
}
