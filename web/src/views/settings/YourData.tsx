import { useState } from "preact/hooks";
import { addedAnswers } from "../../store/answers";
import { discardUnreadable, exportBackup, importBackup, type Merged } from "../../store/backup";
import { today } from "../../store/dates";
import { games } from "../../store/games";
import { wordLists } from "../../store/lists";
import { troubles } from "../../store/storage";
import { Button, download, FileButton, Notice, plural } from "../../ui";

export function YourData() {
  const [outcome, setOutcome] = useState<{ kind: "info" | "error"; text: string }>();
  const unreadable = troubles.value.some((trouble) => trouble === "corrupt" || trouble === "newer");

  function take(file: File) {
    importBackup(file).then(
      (merged) => setOutcome({ kind: "info", text: describe(merged) }),
      (error: Error) => setOutcome({ kind: "error", text: error.message }),
    );
  }

  function discard() {
    if (confirm("Delete the saved data that can’t be read? Export keeps a copy of it.")) {
      discardUnreadable();
    }
  }

  return (
    <>
      <p>
        This device keeps your settings, {plural(games.items.value.length, "game")},{" "}
        {plural(addedAnswers.value.length, "added answer")} and{" "}
        {plural(wordLists.items.value.length, "word list")}. Nothing is sent anywhere.
      </p>
      <div class="cluster">
        <Button icon="download" onClick={save}>
          Export
        </Button>
        <FileButton onFile={take}>Import</FileButton>
        {unreadable && (
          <Button kind="danger" icon="trash" onClick={discard}>
            Delete unreadable data
          </Button>
        )}
      </div>
      {outcome && <Notice kind={outcome.kind}>{outcome.text}</Notice>}
      <p class="muted small">
        An import adds to what is here. Safari clears a site’s data after a week without a visit,
        unless the site is on your home screen. There it starts empty, so export here and import
        there.
      </p>
    </>
  );
}

function save(): void {
  download(`serai-${today.value}.json`, exportBackup(), "application/json");
}

function describe({ added, kept, skipped }: Merged): string {
  return [
    `Imported ${plural(added, "record")}.`,
    kept && `${plural(kept, "was", "were")} here already.`,
    skipped && `${skipped} could not be read, here or in the file, and stayed out.`,
  ]
    .filter(Boolean)
    .join(" ");
}
