import { useEffect, useState } from "preact/hooks";
import { specOf, useCall, Waiting } from "../../app";
import { type Brought, broughtGame, inMode, type Rules } from "../../record";
import { today } from "../../store/dates";
import { Sheet } from "../../ui";
import { BringIn } from "../boards/BringIn";
import { Choose } from "./Choose";
import { Confirm } from "./Confirm";
import { Picture } from "./Picture";
import { imported, isPlain, type Read, read, rowsOf } from "./read";
import type { Source } from "./types";
import "./import.css";

interface Props {
  game: Rules;
  source?: Source;
  onSource: (source?: Source) => void;
  onImport: (imported: Brought) => void;
  onClose: () => void;
}

interface Outcome {
  source: Source;
  found?: Read;
  error?: string;
}

/** Asks for a source, has it read, and shows what was read for the player to confirm. */
export function ImportSheet({ game, source, onSource, onImport, onClose }: Props) {
  const [latest, setLatest] = useState<Outcome>();
  const outcome = latest?.source === source ? latest : undefined;
  const found = outcome?.found;
  const isSeveral = !!found && found.reading.boards.length > 1;
  // While the player chooses a picture, this has the solver load its reader.
  useCall("read.check", source ? null : { game: specOf(game), rows: [] });

  useEffect(() => {
    if (!source) return setLatest(undefined);
    const reading = new AbortController();
    const { signal } = reading;
    read(source, specOf(game), signal).then(
      (found) => signal.aborted || setLatest({ source, found }),
      (error) => signal.aborted || setLatest({ source, error: error.message }),
    );
    return () => reading.abort();
  }, [source]);

  useEffect(() => {
    if (found && !isSeveral && isPlain(found)) onImport(imported(found, rowsOf(found)));
  }, [found]);

  const title = found?.reading.turns[0]?.guess ? "Is this your game?" : "Type your words";
  if (isSeveral) {
    return (
      <Sheet title={title} onClose={onClose}>
        <BringIn
          reading={found.reading}
          chosen={game}
          onBack={() => onSource()}
          onClose={onClose}
        />
        {found.picture && <Picture pixels={found.picture} />}
      </Sheet>
    );
  }
  if (found && !isPlain(found)) {
    const mode = found.reading.hard ? "hard" : "normal";
    return (
      <Sheet title={title} onClose={onClose}>
        <Confirm
          found={found}
          game={inMode(broughtGame(imported(found, []), game, today.value).game, mode)}
          onConfirm={(rows) => onImport(imported(found, rows))}
          onBack={() => onSource()}
        />
      </Sheet>
    );
  }
  const running = !!source && !outcome?.error;
  return (
    <Sheet title="Bring in a game" onClose={onClose}>
      <Waiting call={{ running, error: outcome?.error }} label="Reading" />
      {!running && <Choose text={typeof source === "string" ? source : ""} onSource={onSource} />}
    </Sheet>
  );
}
