/** Whole trees as files: the strategy's own to save, and anyone's to check. */

import { useState } from "preact/hooks";
import { Waiting } from "../../../app";
import { useTask } from "../../../app/useTask";
import type { LabPlay, Standing, TreeToWrite } from "../../../generated/routes";
import { Button, download, FileButton, Notice, plural, Sheet } from "../../../ui";
import { bytesOf } from "../../words/files";
import type { ToolProps } from "../place";
import { Standings } from "../strategies/Standings";

const FORMS = [
  ["text", "Text", "txt", "text/plain"],
  ["json", "JSON", "json", "application/json"],
] as const satisfies readonly (readonly [TreeToWrite["form"], ...string[]])[];

export function SaveTree({ play }: { play: LabPlay }) {
  const task = useTask("lab.write_tree");
  async function save([form, , ending, type]: (typeof FORMS)[number]) {
    const text = await task.run(() => ({ play, form }));
    if (text) download(`serai-tree-${play.strategy.replace(":", "-")}.${ending}`, text, type);
  }
  return (
    <section class="card stack">
      <h2>Save the whole tree</h2>
      <p class="muted small">
        The text has a line for each answer, its guesses between commas, as leaderboards take it.
      </p>
      <div class="cluster">
        {FORMS.map((form) => (
          <Button key={form[0]} icon="download" disabled={task.running} onClick={() => save(form)}>
            {form[1]}
          </Button>
        ))}
      </div>
      <Waiting call={task} onCancel={task.cancel} />
    </section>
  );
}

export function CheckTree({ place }: ToolProps) {
  const task = useTask("lab.check_tree");
  const [standing, setStanding] = useState<Standing>();
  async function check(file: File) {
    const request = async () => ({ game: place.spec, name: file.name, data: await bytesOf(file) });
    setStanding(await task.run(request));
  }
  return (
    <section class="card stack">
      <h2>Check a tree</h2>
      <p class="muted small">Scores anyone's tree in this game, or names its first bad line.</p>
      <div class="cluster">
        <FileButton onFile={check}>Choose a tree</FileButton>
      </div>
      <Waiting call={task} label="Reading the tree" onCancel={task.cancel} />
      {standing && (
        <Sheet title="The tree is sound" onClose={() => setStanding(undefined)}>
          <Notice>
            Every guess is legal, the same clues always lead to the same guess, and all{" "}
            {plural(standing.games, "answer")} are found.
          </Notice>
          <Standings place={place} standings={[standing]} />
        </Sheet>
      )}
    </section>
  );
}
