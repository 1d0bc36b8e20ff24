/** Strategies side by side: each plays the same games. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Field, Select } from "../../../ui";
import { Claims } from "../claims/Claims";
import { JobStatus, useJob } from "../job";
import { Unlisted, useDraft, WordInput } from "../parts";
import { splitWords, type ToolProps } from "../place";
import { LISTS, STRATEGIES } from "./names";
import { Standings } from "./Standings";
import "./strategies.css";

const FIRST_CHOICE = ["minimax", "entropy"];

export function Strategies({ place }: ToolProps) {
  const strategies = [...new Set(place.list("strategies"))];
  const opening = place.get("open");
  const contest = { game: place.spec, strategies, opening, ...place.lists };
  const job = useJob("lab.compare", strategies.length ? contest : null);
  // On a phone the results come first, so a run that starts from the form must be scrolled to.
  const results = useRef<HTMLDivElement>(null);
  const [runs, setRuns] = useState(0);
  useLayoutEffect(() => {
    if (runs) results.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [runs]);

  function run() {
    job.restart();
    setRuns(runs + 1);
  }

  return (
    <div class={strategies.length ? "lab-columns aside results-first" : "lab-columns aside"}>
      <Setup place={place} chosen={strategies} onRun={run} />
      <div class="stack" ref={results}>
        {(job.running || job.stopped || job.error) && (
          <div class="card">
            <JobStatus job={job} />
          </div>
        )}
        <Unlisted place={place} words={opening} />
        {job.value && (
          <Standings place={place} standings={job.value} setup={{ opening, ...place.lists }} />
        )}
        {!strategies.length && <Claims />}
      </div>
    </div>
  );
}

function Setup({ place, chosen, onRun }: ToolProps & { chosen: string[]; onRun: () => void }) {
  const [draft, setDraft] = useDraft({
    strategies: chosen.length ? chosen : FIRST_CHOICE,
    open: place.list("open").join(" "),
    ...place.lists,
  });
  const edit = (change: Partial<typeof draft>) => setDraft({ ...draft, ...change });

  function toggle(toggled: string) {
    const names = STRATEGIES.map(([name]) => name);
    const isOn = (name: string) => draft.strategies.includes(name) !== (name === toggled);
    edit({ strategies: names.filter(isOn) });
  }

  function submit(event: Event) {
    event.preventDefault();
    place.go({
      ...draft,
      strategies: draft.strategies.join(),
      open: splitWords(draft.open).join(),
    });
    onRun();
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <fieldset>
        <legend>
          <h2>Compare strategies</h2>
        </legend>
        {STRATEGIES.map(([name, title, about]) => (
          <label key={name} class="lab-choice">
            <input
              type="checkbox"
              checked={draft.strategies.includes(name)}
              onChange={() => toggle(name)}
            />
            <span class="field-label">{title}</span>
            <span class="muted small">{about}</span>
          </label>
        ))}
      </fieldset>
      <details open={Boolean(place.get("open") || place.lists.answers || place.lists.targets)}>
        <summary>More options</summary>
        <div class="stack">
          <Field label="Fixed opening">
            <WordInput value={draft.open} placeholder="None" onInput={(open) => edit({ open })} />
          </Field>
          {place.takesLists && (
            <>
              <Select
                label="The strategies expect"
                value={draft.answers}
                options={[["", "The game's answers"], ...LISTS]}
                onChange={(answers) => edit({ answers })}
              />
              <Select
                label="They are tested on"
                value={draft.targets}
                options={[["", "The words they expect"], ...LISTS]}
                onChange={(targets) => edit({ targets })}
              />
            </>
          )}
        </div>
      </details>
      <Button kind="primary" type="submit" disabled={!draft.strategies.length}>
        Play every game
      </Button>
    </form>
  );
}
