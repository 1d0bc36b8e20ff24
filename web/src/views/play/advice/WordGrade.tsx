import { useCall, Waiting } from "../../../app";
import { Badge, inTerms, Word } from "../../../ui";
import type { Position } from "../state";

/** The grade that a review would give the typed word. It never names a better one. */
export function WordGrade({ word, position }: { word: string; position: Position | null }) {
  const call = useCall("play.grade", position && { ...position, guess: word });
  const said = call.value;
  return (
    <div class="word-grade" aria-live="polite">
      {said ? (
        <p>
          <Word>{word}</Word> <Badge good={said.praised}>{said.grade}</Badge> {said.why.join(" ")}
        </p>
      ) : position ? (
        <Waiting call={call} label="Weighing it" />
      ) : (
        <p class="muted">{inTerms("A word can be graded once some answer fits the rows above.")}</p>
      )}
    </div>
  );
}
