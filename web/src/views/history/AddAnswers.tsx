import { useState } from "preact/hooks";
import { Waiting } from "../../app";
import type { AnswersRead, PastAnswer, Replacement } from "../../generated/routes";
import { addAnswers, addedAnswers, playedAnswers } from "../../store/answers";
import { today } from "../../store/dates";
import { Button, count, day, offerUndo, plural, upper, Word } from "../../ui";
import { Ask, isGiven, Preview, SkippedList, type Source, SourceField } from "../words/Preview";
import { usePreview } from "../words/usePreview";

/** Python refuses a file far smaller than this, so the rest of a huge one need not be read. */
const BYTES_SENT = 4_000_000;
const DAYS_SHOWN = 3;
const WORDS_SHOWN = 12;

interface Draft {
  source: Source;
  /** The answers to the reader's questions, by option. */
  choices: Record<string, string>;
}

const EMPTY: Draft = { source: { text: "" }, choices: {} };

export function AddAnswers() {
  const [draft, setDraft] = useState(EMPTY);
  const { source, choices } = draft;
  const stored = [...playedAnswers.value, ...addedAnswers.value];
  async function request() {
    const start = new Blob([source.file ?? source.text]).slice(0, BYTES_SENT);
    return { data: new Uint8Array(await start.arrayBuffer()), today: today.value, choices, stored };
  }
  const inputs = [draft, today.value, JSON.stringify(stored)];
  const reading = usePreview("history.read", isGiven(source) ? request : null, inputs);
  const ask = reading.value?.ask;
  const read = ask ? undefined : reading.value;
  const changes = read ? read.new + read.replaced.length : 0;

  function add({ answers, skipped_count }: AnswersRead) {
    offerUndo(`Added ${plural(changes, "answer")}.`, addAnswers(answers));
    // Text that was not all taken stays in the box, to be mended.
    if (source.file || !skipped_count) setDraft(EMPTY);
  }

  return (
    <section class="card stack">
      <h2>Add answers</h2>
      <SourceField
        label="Paste a list"
        subject="past answers"
        hint="Bare words, or words with their dates or puzzle numbers. Tables and JSON work too."
        placeholder={"2021-06-19 cigar\n#1 rebut\nhumph, awake"}
        source={source}
        onChange={(source) => setDraft({ source, choices: {} })}
      />
      <Waiting call={reading} label="Reading" />
      {ask && (
        <Ask
          question={ask}
          onChoose={(value) => setDraft({ source, choices: { ...choices, [ask.option]: value } })}
        />
      )}
      {read && (
        <Preview
          summary={summary(read)}
          notes={read.notes}
          onAskAgain={
            Object.keys(choices).length ? () => setDraft({ source, choices: {} }) : undefined
          }
        >
          <Dated answers={read.answers} />
          {read.replaced.length > 0 && (
            <details open>
              <summary>Replaces {plural(read.replaced.length, "answer")}</summary>
              <Replaced days={read.replaced} />
            </details>
          )}
          <Undated answers={read.answers} />
          {read.skipped_count > 0 && (
            <SkippedList
              title={`Skips ${plural(read.skipped_count, "entry", "entries")}`}
              total={read.skipped_count}
              first={read.skipped}
            />
          )}
        </Preview>
      )}
      <Button kind="primary" disabled={!changes} onClick={() => read && add(read)}>
        Add these
      </Button>
    </section>
  );
}

function summary({ answers, new: fresh, replaced }: AnswersRead): string {
  const old = answers.length - fresh - replaced.length;
  if (old === answers.length)
    return `Nothing new: you already have ${old > 1 ? `all ${count(old)}` : "it"}.`;
  const changes = [
    fresh && `adds ${plural(fresh, "answer")}`,
    replaced.length &&
      `replaces the ${replaced.length === 1 ? "answer" : "answers"} of ${plural(replaced.length, "day")}`,
  ];
  return `This ${changes.filter(Boolean).join(" and ")}.${old ? ` You already have ${count(old)} more.` : ""}`;
}

function Replaced({ days }: { days: readonly Replacement[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul class="small" aria-label="Days that change" tabIndex={0}>
      {days.map(({ date, old, new: word }) => (
        <li key={date}>
          {day(date)}:{" "}
          {old && word ? (
            <>
              <Word>{word}</Word> in place of <Word>{old}</Word>
            </>
          ) : (
            "another answer, which stays hidden"
          )}
        </li>
      ))}
    </ul>
  );
}

/** The first days and the last, which show whether the dates were understood. */
function Dated({ answers }: { answers: readonly PastAnswer[] }) {
  const days = answers.flatMap(({ word, date }) => (date ? [{ word, date }] : []));
  days.sort((a, b) => (a.date < b.date ? -1 : 1));
  const texts = days.map(
    ({ word, date }) => `${day(date)}: ${date < today.value ? upper(word) : "hidden"}`,
  );
  if (texts.length > DAYS_SHOWN + 1) {
    texts.splice(
      DAYS_SHOWN - 1,
      texts.length - DAYS_SHOWN,
      `${count(texts.length - DAYS_SHOWN)} more days`,
    );
  }
  if (!texts.length) return null;
  return (
    <ul class="small" aria-label="Days read">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

function Undated({ answers }: { answers: readonly PastAnswer[] }) {
  const [shown, setShown] = useState(false);
  const words = answers.flatMap(({ word, date }) => (date ? [] : [upper(word)]));
  if (!words.length) return null;
  if (shown) {
    const more = words.length > WORDS_SHOWN ? " …" : "";
    return <p class="small">Without a date: {words.slice(0, WORDS_SHOWN).join(", ") + more}</p>;
  }
  return (
    <div class="cluster spread">
      <p class="small">
        {plural(words.length, "word has", "words have")} no date, and may give away today's answer.
      </p>
      <Button onClick={() => setShown(true)}>Show anyway</Button>
    </div>
  );
}
