/** Settings: what holds for every game. A game's own rules are in its picker. */

import type { ViewProps } from "../../app";
import { isHighContrast } from "../../app/theme";
import { changeSetting, settings } from "../../store/settings";
import { Section, Segmented, Switch } from "../../ui";
import { Offline } from "./Offline";
import { YourData } from "./YourData";

export default function Settings({ params }: ViewProps) {
  return (
    <div class="page">
      <h1>Settings</h1>
      <Section title="Advice">
        <Advice />
      </Section>
      <Section title="Coach">
        <Coach />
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
  const { help, familiar, guardStreak } = settings.value;
  return (
    <>
      <Segmented
        label="How much to show"
        hint="Hints wait until you ask. Everything shows the best guess at once."
        value={help ?? ""}
        options={[
          ["hints", "Hints"],
          ["everything", "Everything"],
        ]}
        onChange={(chosen) => chosen && changeSetting("help", chosen)}
      />
      <Switch
        label="Familiar words"
        hint="Suggest only words that most players know."
        checked={familiar}
        onChange={(on) => changeSetting("familiar", on)}
      />
      <Switch
        label="Guard my streak"
        hint="Play safe against even very unlikely answers, in advice and in grades. You lose less often, and take slightly more guesses."
        checked={guardStreak}
        onChange={(on) => changeSetting("guardStreak", on)}
      />
    </>
  );
}

function Coach() {
  return (
    <>
      <Segmented
        label="In practice, grade"
        value={settings.value.coach}
        options={[
          ["each", "Each guess"],
          ["end", "At the end"],
        ]}
        onChange={(coach) => changeSetting("coach", coach)}
      />
      <Switch
        label="I remember past answers"
        hint="Grades then expect you to pass over the words that Wordle has used."
        checked={settings.value.rememberAnswers}
        onChange={(on) => changeSetting("rememberAnswers", on)}
      />
    </>
  );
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
