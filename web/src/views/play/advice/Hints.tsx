import { useEffect, useRef } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import { boardsOf, type Help, isGreen, rowsOn, turnsOf } from "../../../record";
import { changeSetting, settings } from "../../../store/settings";
import { inTerms, Switch } from "../../../ui";
import { playTyped, playWord } from "../keys";
import { board, edit, showsHelp } from "../state";
import type { Reading } from "../useInspection";
import { Words } from "./Words";
import "./hints.css";

/** Each kind of help, and for a hint, what is said if Python has nothing to tell. */
const KINDS: readonly (readonly [Help, label: string, nothing?: string])[] = [
  ["letter", "A letter", "Your board already shows every letter."],
  ["ending", "The ending", "No hint about the ending would help here."],
  ["repeat", "Doubles?", "Your board already shows a repeated letter."],
  ["trap", "A trap?", "No trap stands out."],
  ["count", "How many?"],
  ["words", "The words"],
  ["best", "Best guess"],
];

function ask(help: Help): void {
  playTyped();
  const { asked, origin } = board.peek();
  // Whoever begins with a hint wants no spoilers.
  if (!settings.peek().help && help !== "best" && origin !== "dealt")
    changeSetting("help", "hints");
  const others = asked.filter((other) => other !== help);
  edit((open) => ({ ...open, asked: asked.includes(help) ? others : [...others, help] }));
}

/** A button for each kind of help, and what those that were pressed have to say. */
export function Hints({ position }: Reading) {
  const open = board.value;
  const { asked, active, origin } = open;
  const everything = origin !== "dealt" && settings.value.help === "everything";
  const wanted = asked.flatMap((help) =>
    KINDS.filter(([kind, , nothing]) => kind === help && nothing),
  );
  const isSolved = isGreen(rowsOn(turnsOf(open), active).at(-1)?.clue) && boardsOf(open.game) > 1;
  const request = !isSolved && wanted.length > 0 && position;
  const call = useCall("play.hints", request || null);
  const hints = call.value?.filter((hint) => hint.board === active + 1);
  const told = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (call.value) told.current?.scrollIntoView({ block: "nearest" });
  }, [call.value, wanted.length]);

  const words = showsHelp("words") && open.rows.length > 0 && !isSolved && (
    <section key={open.rows.length} class="card stack" aria-labelledby="words-left">
      <h2 id="words-left" class="eyebrow">
        {inTerms("Words that fit")}
        {boardsOf(open.game) > 1 && ` board ${active + 1}`}
      </h2>
      <Words position={position} onPick={playWord} />
    </section>
  );
  return (
    <>
      {everything && words}
      <section class="card stack hints" aria-labelledby="hints">
        <h2 id="hints" class="eyebrow">
          Hints{boardsOf(open.game) > 1 && ` for board ${active + 1}`}
        </h2>
        <div class="hint-kinds">
          {KINDS.filter(([, , nothing]) => nothing || !everything).map(([kind, label]) => (
            <button
              key={kind}
              type="button"
              aria-pressed={asked.includes(kind)}
              disabled={isSolved && kind !== "best"}
              onClick={() => ask(kind)}
            >
              {inTerms(label)}
            </button>
          ))}
        </div>
        <div ref={told} class="hints-told" aria-live="polite">
          {call.value &&
            wanted.map(([kind, , nothing]) => (
              <p key={kind}>
                {hints?.find((hint) => hint.kind === kind)?.text ?? inTerms(nothing ?? "")}
              </p>
            ))}
          {(call.error || (call.running && !call.value)) && (
            <Waiting call={call} label="Thinking" />
          )}
        </div>
        {origin !== "dealt" && (everything || asked.includes("best")) && (
          <Switch
            label="Always show the best guess"
            checked={everything}
            onChange={(on) => changeSetting("help", on ? "everything" : "hints")}
          />
        )}
      </section>
      {!everything && words}
    </>
  );
}
