import { useEffect, useState } from "preact/hooks";
import { specOf, useCall, Waiting } from "../../app";
import { type Brought, broughtRules, inMode, type Rules } from "../../record";
import { Sheet } from "../../ui";
import { Choose } from "./Choose";
import { Confirm } from "./Confirm";
import { imported, isSure, type Read, read, rowsOf } from "./read";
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
  // While the player chooses a picture, this has the solver load its reader.
  useCall("read.check", source ? null : { game: specOf(game), boards: [] });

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

  // Rows that the player wrote out need no second look. Confirm checks a picture's.
  const isTaken = !!found && isSure(found) && !found.picture;
  useEffect(() => {
    if (found && isTaken) onImport(imported(found, rowsOf(found)));
  }, [found]);

  if (found && !isTaken) {
    const rules = broughtRules(imported(found, rowsOf(found)), game);
    return (
      <Sheet
        title={rowsOf(found)[0]?.guess ? "Is this your game?" : "Type your words"}
        onClose={onClose}
      >
        <Confirm
          found={found}
          game={inMode(rules, found.reading.hard ? "hard" : "normal")}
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
