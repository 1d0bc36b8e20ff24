import { useEffect, useState } from "preact/hooks";
import { takeShared } from "../../offline";
import type { Brought, Rules } from "../../record";
import { Button, FileButton, toast } from "../../ui";
import type { ImportSheet } from "./ImportSheet";
import { listenForSources } from "./listen";
import type { Source } from "./types";

interface Props {
  game: Rules;
  onImport: (imported: Brought) => void;
  /** Without its buttons, it still takes what is pasted, dropped or shared. */
  button?: boolean;
}

interface Opened {
  Sheet: typeof ImportSheet;
  source?: Source;
}

/** Every way in for a played game. The sheet that reads it is fetched when first needed. */
export function Importer({ game, onImport, button = true }: Props) {
  const [opened, setOpened] = useState<Opened>();

  function open(source?: Source) {
    import("./ImportSheet").then(
      (module) => setOpened({ Sheet: module.ImportSheet, source }),
      () => toast("The reader could not be downloaded. Check the connection, and reload."),
    );
  }

  function finish(imported: Brought) {
    setOpened(undefined);
    onImport(imported);
  }

  useEffect(() => {
    takeShared().then((shared) => {
      if (shared) open(shared);
      else if (shared === "") toast("What was shared held no picture or text. Share it again.");
    });
    return listenForSources(open);
  }, []);

  return (
    <>
      {button && (
        <>
          <FileButton icon="image" accept="image/*" onFile={open}>
            Screenshot
          </FileButton>
          <Button onClick={() => open()}>Paste</Button>
        </>
      )}
      {opened && (
        <opened.Sheet
          game={game}
          source={opened.source}
          onSource={open}
          onImport={finish}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
