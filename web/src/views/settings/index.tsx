/** Settings: the game, the advice, the look, and what is kept on the device. */

import { useState } from "preact/hooks";
import { chooseGame, gameInfo, href, tilesIn, type ViewProps } from "../../app";
import { STRATEGIES, strategyInfo } from "../../app/strategies";
import { isHighContrast } from "../../app/theme";
import { changeSetting, settings } from "../../store/settings";
import { letters, Section, Segmented, Select, Switch, WordField } from "../../ui";
import { ModeField, WordsField } from "../games/fields";
import { Offline } from "./Offline";
import { YourData } from "./YourData";

const LIMITS = Array.from({ length: 20 }, (_, at) => at + 1);

export default function Settings({ params }: ViewProps) {
  return (
    <div class="page">
      <h1>Settings</h1>
      <Section title="Advice">
        <Advice />
      </Section>
      <Section title="Game">
        <Game />
      </Section>
      <Section title="Look">
        <Look />
      </Section>
      <Section title="Your data" wanted={params.get("show") === "data"}>
        <YourData />
      </Section>
      <Section title="Offline">
        <Offline />
      </Section>
    </div>
  );
}

function Advice() {
  const { help, strategy, familiar, guardStreak } = settings.value;
  return (
    <>
      <Segmented
        label="How much to show"
        hint="Hints come one tap at a time. Everything shows the best guess at once."
        value={help ?? ""}
        options={[
          ["hints", "Hints"],
          ["everything", "Everything"],
        ]}
        onChange={(chosen) => chosen && changeSetting("help", chosen)}
      />
      <Select
        label="Strategy"
        hint={
          <>
            {strategyInfo(strategy).about}{" "}
            <a href={href("help", { show: "strategies" })}>How they work</a>
          </>
        }
        value={strategyInfo(strategy).name}
        options={STRATEGIES.map(({ name, title }) => [name, title] as const)}
        onChange={(name) => changeSetting("strategy", name)}
      />
      <Switch
        label="Familiar words"
        hint="Suggest words that most players know. A better rare word is shown beside them."
        checked={familiar}
        onChange={(on) => changeSetting("familiar", on)}
      />
      <Switch
        label="Guard my streak"
        hint="Play safe against even very unlikely answers. You lose less often, and take slightly more guesses."
        checked={guardStreak}
        onChange={(on) => changeSetting("guardStreak", on)}
      />
    </>
  );
}

function Game() {
  const { game, useHistory } = settings.value;
  const limits = [...new Set([...LIMITS, game.maxGuesses])];
  return (
    <>
      <p class="muted small">New boards start with these. A game under way keeps its own.</p>
      <WordsField value={game.name} onChange={(name) => chooseGame({ name })} />
      <ModeField value={game} onChange={({ hard, strict }) => chooseGame({ hard, strict })} />
      {game.name === "nyt" && (
        <Switch
          label="Use past answers"
          hint="A used word seldom comes back, so it counts as less likely."
          checked={useHistory}
          onChange={(on) => changeSetting("useHistory", on)}
        />
      )}
      <Select
        label="Guesses allowed"
        value={game.maxGuesses}
        options={limits.map((limit) => [limit, `${limit}`] as const)}
        onChange={(maxGuesses) => chooseGame({ maxGuesses })}
      />
      <Opener length={gameInfo(game.name).length} />
    </>
  );
}

function Opener({ length }: { length: number }) {
  const { opener, game } = settings.value;
  // What is typed shows only for as long as the saved word is the one that it was typed over.
  const [typing, setTyping] = useState({ text: opener, over: opener });
  const text = typing.over === opener ? typing.text : opener;
  const wordIn = (typed: string) => tilesIn(typed, game.name).join("");
  const fits = (word: string) => letters(word).length === length;

  function change(typed: string) {
    const word = wordIn(typed);
    const saved = !typed.trim() || fits(word) ? word : opener;
    setTyping({ text: typed, over: saved });
    if (saved !== opener) changeSetting("opener", saved);
  }

  const hint =
    !text || fits(wordIn(text))
      ? "One tap on a new board. Left empty, it is the word that you open with most."
      : `Not saved yet: an opener has ${length} letters.`;
  return <WordField label="Your usual opener" hint={hint} value={text} onInput={change} />;
}

function Look() {
  return (
    <>
      <Segmented
        label="Theme"
        value={settings.value.theme}
        options={[
          ["system", "Automatic"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        onChange={(theme) => changeSetting("theme", theme)}
      />
      <Switch
        label="High contrast"
        hint="Orange stands for green and blue for yellow, as in the game."
        checked={isHighContrast()}
        onChange={(on) => changeSetting("highContrast", on)}
      />
    </>
  );
}
