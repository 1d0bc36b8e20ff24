import { useState } from "preact/hooks";
import { engine } from "../../engine";
import { exportBackup, importBackup, type Merged } from "../../store/backup";
import { today } from "../../store/dates";
import { games } from "../../store/games";
import { changeSetting, type Settings } from "../../store/settings";
import { Button, download, FileButton, Notice, plural } from "../../ui";

const SETTING_NAMES: Record<string, string> = {
  game: "the game",
  strategy: "the strategy",
  familiar: "familiar words",
  guardStreak: "guarding your streak",
  useHistory: "past answers",
  rememberAnswers: "remembering past answers",
  strict: "strict mode",
  openerLanguage: "your opener’s language",
  help: "how much to show",
  theme: "the theme",
  highContrast: "high contrast",
  coach: "the coach in practice",
  opener: "your usual opener",
};

/** Notepad may have saved the file again, in any encoding. */
const textOf = async (file: Blob) =>
  engine.call("read.decoded", { data: new Uint8Array(await file.arrayBuffer()) });

/** Export and import of everything on the device. */
export function Backup() {
  const [error, setError] = useState<string>();
  const [outcome, setOutcome] = useState<Merged & { games: number }>();
  const differing = Object.entries(outcome?.settingsKept ?? {});

  async function take(file: File) {
    const before = games.peek().length;
    setError(undefined);
    setOutcome(undefined);
    try {
      const merged = await importBackup(file, textOf);
      setOutcome({ ...merged, games: Math.max(games.peek().length - before, 0) });
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  function useTheirs() {
    for (const [name, value] of differing) changeSetting(name as keyof Settings, value as never);
    setOutcome(outcome && { ...outcome, settingsKept: {} });
  }

  const save = () => download(`serai-${today.value}.json`, exportBackup(), "application/json");
  return (
    <>
      <div class="cluster">
        <Button icon="download" onClick={save}>
          Export
        </Button>
        <FileButton onFile={take}>Import</FileButton>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {outcome && <Notice>{describe(outcome)}</Notice>}
      {differing.length > 0 && (
        <Notice kind="warning">
          <p>
            This device kept its own settings, which are newer, for{" "}
            {differing.map(([name]) => SETTING_NAMES[name] ?? name).join(", ")}.
          </p>
          <Button onClick={useTheirs}>Use the file’s settings</Button>
        </Notice>
      )}
    </>
  );
}

function describe({ games, added, kept, skipped, conflicts }: Merged & { games: number }): string {
  return [
    `Added ${plural(games, "game")}.`,
    `Imported ${plural(added, "record")} in all.`,
    kept && `${plural(kept, "was", "were")} here already.`,
    skipped && `${skipped} could not be read, here or in the file, and stayed out.`,
    conflicts &&
      `The day of ${plural(conflicts, "game")} is in doubt: open those marked “Which day?” in Review.`,
  ]
    .filter(Boolean)
    .join(" ");
}
