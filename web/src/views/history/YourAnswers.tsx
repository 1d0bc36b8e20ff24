import { useState } from "preact/hooks";
import { addDays, NYT } from "../../record";
import {
  addAnswers,
  addedAnswers,
  clearAnswers,
  type PastAnswer,
  playedAnswers,
  removeAnswer,
} from "../../store/answers";
import { today } from "../../store/dates";
import { shows } from "../../store/spoilers";
import { Button, day, IconButton, offerUndo, plural, upper, Word } from "../../ui";

const FIRST_SHOWN = 7;
const MORE_SHOWN = 50;

export function YourAnswers() {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [revealed, setRevealed] = useState(false);
  const added = [...addedAnswers.value].sort(newestFirst);
  const played = playedAnswers.value.length;

  function removeAll() {
    clearAnswers();
    sayRemoved(plural(added.length, "answer"), added);
  }

  return (
    <section class="card stack">
      <h2>Your answers</h2>
      <p class="muted">
        {added.length
          ? `You have added ${plural(added.length, "answer")}.`
          : "You have added none."}{" "}
        Each daily game that you win here counts by itself
        {played ? `: ${plural(played, "game")} so far.` : "."}
      </p>
      {added.length > 0 && (
        <>
          {!revealed && added.some(mayBeTodays) && (
            <div class="cluster spread">
              <p class="small">Words without a date may give away today's answer.</p>
              <Button onClick={() => setRevealed(true)}>Show them</Button>
            </div>
          )}
          <ul class="plain-list history-answers">
            {added.slice(0, shown).map((answer) => (
              <Row key={answer.date ?? answer.word} answer={answer} revealed={revealed} />
            ))}
          </ul>
          <div class="cluster spread">
            {added.length > shown && (
              <Button onClick={() => setShown(shown + MORE_SHOWN)}>Show more</Button>
            )}
            <Button kind="danger" onClick={removeAll}>
              Remove all
            </Button>
          </div>
        </>
      )}
    </section>
  );
}

function mayBeTodays({ date, added }: PastAnswer): boolean {
  const isRecent = !!added && added >= addDays(today.value, -1);
  return !date && isRecent && !shows({ wordsOf: NYT, date: today.value });
}

/** An imported list may reach today, or beyond. Those words stay hidden until their puzzle is played. */
function Row({ answer, revealed }: { answer: PastAnswer; revealed: boolean }) {
  const { word, date } = answer;
  const hidden = date ? !shows({ wordsOf: NYT, date }) : !revealed && mayBeTodays(answer);
  const name = !hidden ? upper(word) : date ? `the answer of ${day(date)}` : "a hidden word";

  function remove() {
    removeAnswer(answer);
    sayRemoved(name, [answer]);
  }

  return (
    <li>
      {hidden ? <span class="muted">Hidden</span> : <Word>{word}</Word>}
      <span class="muted small">{date ? day(date) : "no date"}</span>
      <IconButton icon="trash" label={`Remove ${name}`} onClick={remove} />
    </li>
  );
}

function sayRemoved(what: string, answers: PastAnswer[]): void {
  offerUndo(`Removed ${what}.`, () => addAnswers(answers));
}

function newestFirst(a: PastAnswer, b: PastAnswer): number {
  const [first, second] = [a.date ?? a.added ?? "", b.date ?? b.added ?? ""];
  return first === second ? 0 : first < second ? 1 : -1;
}
