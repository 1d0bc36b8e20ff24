/** The hint ladder: each tap gives away a little more. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import type { PositionRequest } from "../../../generated/routes";
import { RUNG } from "../../../record";
import { changeSetting } from "../../../store/settings";
import { Button } from "../../../ui";
import { board, edit } from "../board/state";
import { useLast } from "./useAdvice";

/** What the player asks for, to climb from each rung to the next. */
const ASKS = [
  "How many words are left?",
  "Is my word a good guess?",
  "Give me a letter",
  "Show the words",
  "Show the best guess",
];

function climbTo(rung: number): void {
  edit((open) => ({ ...open, rung }));
}

export function HintsOrEverything() {
  function chooseHints() {
    changeSetting("help", "hints");
    climbTo(RUNG.count);
  }
  return (
    <section class="card stack" aria-labelledby="how-much">
      <h2 id="how-much">Hints or everything?</h2>
      <div class="choices">
        <button type="button" onClick={chooseHints}>
          <strong>Hints</strong> <span>A nudge at a time, no spoilers</span>
        </button>
        <button type="button" onClick={() => changeSetting("help", "everything")}>
          <strong>Everything</strong> <span>The best guess and the words left</span>
        </button>
      </div>
    </section>
  );
}

export function NextHint() {
  const { rung } = board.value;
  const box = useRef<HTMLDivElement>(null);
  const before = useRef(rung);

  useLayoutEffect(() => {
    if (rung > before.current) box.current?.scrollIntoView({ block: "nearest" });
    before.current = rung;
  }, [rung]);

  return (
    <div ref={box} class="next-hint">
      <Button kind="primary" icon="bulb" onClick={() => climbTo(rung + 1)}>
        {ASKS[rung]}
      </Button>
      <div class="cluster spread">
        <span class="muted small">
          Hint {rung + 1} of {ASKS.length}
        </span>
        {rung < RUNG.candidates && (
          <Button kind="quiet" onClick={() => climbTo(RUNG.best)}>
            Skip to the best guess
          </Button>
        )}
      </div>
    </div>
  );
}

/** What can be asked beside the letter, and what is said if Python has nothing to tell. */
const QUESTIONS = [
  ["ending", "How does it end?", "No hint about the ending would help here."],
  ["repeat", "Any letter twice?", "Your board already shows a repeated letter."],
  ["trap", "Is there a trap?", "No trap stands out."],
] as const;

/** A letter, and then each further hint as it is asked for. */
export function Nudges({ position }: { position: PositionRequest | null }) {
  const [asked, setAsked] = useState<readonly string[]>([]);
  const call = useCall("solve.nudges", position);
  const hints = useLast(call.value, !call.error);
  if (!hints) return <Waiting call={call} label="Choosing a letter" />;
  const text = (kind: string) => hints.find((hint) => hint.kind === kind)?.text;
  return (
    <div class="stack nudges" aria-live="polite">
      <p>{text("letter") ?? "Every letter is already green somewhere on your board."}</p>
      {QUESTIONS.map(([kind, question, nothing]) => (
        <details key={kind} onToggle={() => setAsked([...asked, kind])}>
          <summary>{question}</summary>
          {asked.includes(kind) && <p>{text(kind) ?? nothing}</p>}
        </details>
      ))}
    </div>
  );
}
