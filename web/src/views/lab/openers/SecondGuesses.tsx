/** A sheet to print: what to play after each clue of an opener. */

import { settings } from "../../../store/settings";
import { Button, count, MaskedWord, Switch, Tiles, upper, Word } from "../../../ui";
import { branchChart, branchRows } from "../charts/branches";
import { Downloads } from "../charts/Chart";
import { JobStatus, useJob } from "../job";
import { useMasking } from "../masking";
import { BackLink, Unlisted } from "../parts";
import type { ToolProps } from "../place";

export function SecondGuesses({ place, word }: ToolProps & { word: string }) {
  const familiar = place.get("familiar") ? place.get("familiar") === "1" : settings.value.familiar;
  const setFamiliar = (on: boolean) => place.go({ familiar: on ? "1" : "0" }, { replace: true });
  const { hides } = useMasking(place);
  const job = useJob("lab.replies", {
    game: place.spec,
    strategy: "optimal",
    familiar,
    opening: word,
  });
  const fork = job.value;
  const isWhole = fork?.branches.every((branch) => branch.guess);
  return (
    <>
      <BackLink href={place.link({ sheet: undefined })}>How good is {upper(word)}?</BackLink>
      <section class="card stack lab-sheet">
        <div class="cluster spread">
          <h2>Second guesses after {upper(word)}</h2>
          <span class="no-print">
            <Button kind="primary" disabled={!isWhole} onClick={() => print()}>
              Print
            </Button>
          </span>
        </div>
        <p class="muted small">
          {place.gameTitle}
          {familiar && ", familiar words"}. Find your clue, and play the word beside it. Grey comes
          first, then yellow, then green. The number is how many words are left.
        </p>
        <Unlisted place={place} words={word} />
        <div class="stack no-print">
          <Switch label="Familiar words only" checked={familiar} onChange={setFamiliar} />
          <JobStatus job={job} />
        </div>
        {fork && (
          <>
            {!isWhole && <p class="small">This sheet is not finished.</p>}
            <ul class="plain-list" aria-label="Second guesses">
              {fork.branches.map(({ clue, guess, size }) => (
                <li key={clue}>
                  <Tiles clue={clue} size="tiny" />
                  {guess ? <MaskedWord word={guess} offensive={hides(guess)} /> : <Word>…</Word>}
                  <span class="muted">{count(size)}</span>
                </li>
              ))}
            </ul>
            {isWhole && (
              <Downloads
                rows={() => branchRows(fork.guess, fork.branches)}
                chart={() => branchChart(fork.guess, fork.branches, place.gameTitle)}
              />
            )}
          </>
        )}
      </section>
    </>
  );
}
