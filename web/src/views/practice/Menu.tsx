import { useState } from "preact/hooks";
import { gameInfo, gameTitle, href, navigate } from "../../app";
import { usualOpener } from "../../app/usualOpener";
import { gameToParams, hasDays, inMode, modeOf, type Rules } from "../../record";
import { games } from "../../store/games";
import { changeSetting, settings } from "../../store/settings";
import { Button, Icon, LinkButton, plural, Section, Segmented, upper } from "../../ui";
import { ModeField, WordsField } from "../games/fields";
import { costliestTurns } from "./costliest";
import { dealtGames, isOver } from "./deals";
import { type Drill, drillLink, newWordLink } from "./links";
import { ABSURDLE, isAbsurdle } from "./rules";
import { newSeed } from "./useDeal";

const BOARD_COUNTS = [2, 4, 8];

export function Menu() {
  const dealt = dealtGames(games.value);
  const last = dealt.find(({ game, drill, source }) => !drill && !source && !isAbsurdle(game));
  const [game, setGame] = useState(last?.game ?? settings.value.game);
  const begun = dealt[0] && !isOver(dealt[0]) ? dealt[0] : undefined;
  return (
    <div class="page">
      <h1>Practice</h1>
      <p class="muted">
        Play as many words as you like, with a coach. None of them counts in your record.
      </p>
      <div class="cluster">
        {begun && (
          <LinkButton kind="primary" href={href("practice", { id: begun.id })}>
            Go on with your game ({plural(begun.turns.length, "row")})
          </LinkButton>
        )}
        <LinkButton kind={begun ? "plain" : "primary"} href={newWordLink(game)}>
          Deal a word
        </LinkButton>
      </div>
      <details class="card practice-rules">
        <summary>{gameTitle(game)}</summary>
        <div class="stack">
          <WordsField
            value={game.name}
            onChange={(name) => setGame({ ...game, name, added: undefined })}
          />
          <ModeField value={game} onChange={setGame} />
        </div>
      </details>
      <CoachField />
      <Drills game={game} />
      <OtherGames game={game} />
    </div>
  );
}

export function CoachField() {
  return (
    <Segmented
      label="The coach grades"
      value={settings.value.coach}
      options={[
        ["each", "Each guess"],
        ["end", "At the end"],
      ]}
      onChange={(coach) => changeSetting("coach", coach)}
    />
  );
}

function Drills({ game }: { game: Rules }) {
  const opener = usualOpener(game);
  const hasCostly = costliestTurns(games.value).length > 0;
  const drills: (readonly [Drill, string, string] | false)[] = [
    hasCostly && ["costliest", "Your costliest guesses", "Positions from your own games, again"],
    [
      "second",
      "Second guesses",
      opener ? `What to play after your usual ${upper(opener)}` : "What to play after an opener",
    ],
    ["trap", "Traps", "Words that differ in one letter, like BATCH, CATCH and HATCH"],
    ["clues", "Use every clue", "Find a word that fits all that you know"],
    hasDays(game) &&
      settings.value.useHistory && [
        "past-answers",
        "Past answers",
        "Pass over the words that have been used",
      ],
  ];
  return (
    <Section title="Drills">
      <div class="drills">
        {drills
          .filter((drill) => drill !== false)
          .map(([drill, title, about]) => (
            <a key={drill} class="menu-item drill" href={drillLink(drill, undefined, game)}>
              <strong>{title}</strong> <span class="muted small">{about}</span>
              <Icon name="next" />
            </a>
          ))}
      </div>
      {!hasCostly && (
        <p class="muted small">
          Once you have reviewed a game of your own, its costliest guesses become a drill too.
        </p>
      )}
    </Section>
  );
}

function OtherGames({ game }: { game: Rules }) {
  const { pack, own } = gameInfo(game.name);
  const words = pack || own ? gameToParams(game).game : undefined;
  const deal = (boards: number) =>
    navigate(href("boards", { game: words, boards: String(boards), deal: newSeed() }));
  return (
    <Section title="Other games">
      <div class="cluster">
        {BOARD_COUNTS.map((boards) => (
          <Button key={boards} onClick={() => deal(boards)}>
            {boards} boards
          </Button>
        ))}
        <LinkButton href={newWordLink(inMode(ABSURDLE, modeOf(game)))}>Absurdle</LinkButton>
      </div>
    </Section>
  );
}
