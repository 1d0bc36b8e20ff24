/** Past answers: how far they are known, a look-up, and the player's own additions. */

import { useCall, type ViewProps, Waiting } from "../../app";
import type { Coverage } from "../../generated/routes";
import { today } from "../../store/dates";
import { changeSetting, settings } from "../../store/settings";
import { count, day, plural, Switch } from "../../ui";
import { AddAnswers } from "./AddAnswers";
import { LookUp } from "./LookUp";
import { YourAnswers } from "./YourAnswers";
import "./history.css";

export default function PastAnswers({ params }: ViewProps) {
  const known = useCall("history.known", { date: today.value });
  return (
    <div class="page">
      <h1>Past answers</h1>
      <section class="card stack" aria-label="What is known">
        <div class="history-known stack">
          {known.value ? <Known coverage={known.value} /> : <Waiting call={known} />}
        </div>
        <Switch
          label="Use past answers"
          hint="A used word seldom comes back, so it counts as less likely. None is ruled out."
          checked={settings.value.useHistory}
          onChange={(use) => changeSetting("useHistory", use)}
        />
      </section>
      <LookUp first={params.get("word") ?? ""} unknownDays={known.value?.unknown_days} />
      <AddAnswers />
      <YourAnswers />
    </div>
  );
}

function Known({ coverage }: { coverage: Coverage }) {
  const { known_to, words, unknown_days, filled_by_undated } = coverage;
  if (filled_by_undated) {
    return (
      <>
        <h2>Probably complete</h2>
        <p>The {count(words)} known words are enough for every day, though many have no date.</p>
      </>
    );
  }
  return (
    <>
      <h2>{known_to ? `Known to ${day(known_to)}` : "None known"}</h2>
      <p>
        {count(words)} words are known to have been used.{" "}
        {unknown_days
          ? `The solver allows for ${plural(unknown_days, "unknown day")}.`
          : "No day is missing."}
      </p>
    </>
  );
}
