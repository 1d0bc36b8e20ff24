/** The hint ladder: each tap gives away a little more. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useCall, Waiting } from "../../../app";
import type { LetterHint, PositionRequest } from "../../../generated/routes";
import { RUNG } from "../../../record";
import { changeSetting } from "../../../store/settings";
import { Button, percent, Tile, upper } from "../../../ui";
import { board, edit } from "../board/state";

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

export function Letter({ position }: { position: PositionRequest | null }) {
  const call = useCall("solve.letter", position);
  const hint = call.value;
  return (
    <div class="letter-hint" aria-live="polite">
      {hint && <Tile letter={hint.letter} colour={hint.place === null ? "Y" : "G"} />}
      {hint === undefined ? <Waiting call={call} label="Choosing a letter" /> : <p>{tell(hint)}</p>}
    </div>
  );
}

function tell(hint: LetterHint | null): string {
  if (!hint) return "Every letter is already green somewhere on your board.";
  const { letter, chance, copies, place } = hint;
  const times = ["", " twice"][copies - 1] ?? ` ${copies} times`;
  const where = place === null ? `in the word${times}` : `letter ${place + 1}`;
  if (percent(chance) === "100%") return `${upper(letter)} is ${where}.`;
  return `Try ${upper(letter)}. The chance that it is ${where} is ${percent(chance)}.`;
}
