import { useState } from "preact/hooks";
import { allGames, useCall, Waiting } from "../../app";
import type { CleanList } from "../../generated/routes";
import { newId } from "../../store/collection";
import { unusedName, wordLists } from "../../store/lists";
import { Button, Field, plural, Select, Switch } from "../../ui";
import { bytesOf, FILE_LIMIT } from "./files";
import { Sample, sizeOf } from "./ListSummary";
import { Ask, isGiven, Preview, SkippedList, type Source, SourceField } from "./Preview";
import { usePreview } from "./usePreview";

export interface Added {
  id: string;
  /** False if the device had no room for it. */
  saved: boolean;
}

interface Draft {
  answers: Source;
  guesses: Source;
  foldAccents: boolean;
  alphabet: string;
  /** The answers to the reader's questions, by part and option. */
  choices: Record<string, string>;
}

const EMPTY: Draft = {
  answers: { text: "" },
  guesses: { text: "" },
  foldAccents: false,
  alphabet: "",
  choices: {},
};
const NAME_LENGTH = 40;

const contents = ({ text, file }: Source) => bytesOf(file ?? text);

export function AddList({ onAdded }: { onAdded: (added: Added) => void }) {
  const [draft, setDraft] = useState(EMPTY);
  const [name, setName] = useState("");
  const edit = (change: Partial<Draft>) => setDraft({ ...draft, ...change });
  const request = async () => ({
    answers: await contents(draft.answers),
    guesses: isGiven(draft.guesses) ? await contents(draft.guesses) : null,
    fold_accents: draft.foldAccents,
    alphabet: draft.alphabet || null,
    choices: draft.choices,
  });
  const reading = usePreview("lists.read", isGiven(draft.answers) ? request : null, [draft]);
  const { words, ask, part } = reading.value ?? {};

  /** New contents may raise other questions. */
  function give(part: "answers" | "guesses", source: Source) {
    const kept = Object.entries(draft.choices).filter(([key]) => !key.startsWith(part));
    edit({ [part]: source, choices: Object.fromEntries(kept) });
  }

  function add(list: CleanList) {
    onAdded(keep(list, name.trim() || defaultName(draft)));
    setDraft(EMPTY);
    setName("");
  }

  return (
    <section class="card stack">
      <h2>Add a list</h2>
      <SourceField
        label="Possible answers"
        subject="possible answers"
        hint={`Plain text, CSV, JSON or a script, up to 200,000 words and ${FILE_LIMIT}. A number beside each word says how likely it is.`}
        placeholder={"crème 12\nsauce 30\népice 4"}
        source={draft.answers}
        onChange={(source) => give("answers", source)}
      />
      <details>
        <summary>More words that may be guessed</summary>
        <SourceField
          label="Allowed guesses"
          subject="allowed guesses"
          hint="Words that the game accepts but never picks. The answers need not be among them."
          source={draft.guesses}
          onChange={(source) => give("guesses", source)}
        />
      </details>
      <details>
        <summary>Language and accents</summary>
        <Spelling draft={draft} edit={edit} />
      </details>
      <Field label="Name">
        <input
          value={name}
          placeholder={defaultName(draft)}
          maxLength={NAME_LENGTH}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <Waiting call={reading} label="Reading the list" />
      {ask && (
        <Ask
          question={ask}
          about={isGiven(draft.guesses) ? `About the ${part}:` : undefined}
          onChoose={(value) =>
            edit({ choices: { ...draft.choices, [`${part} ${ask.option}`]: value } })
          }
        />
      )}
      {words && (
        <Preview
          summary={`This adds ${sizeOf(words)}`}
          notes={words.notes}
          onAskAgain={Object.keys(draft.choices).length ? () => edit({ choices: {} }) : undefined}
        >
          <Sample list={words} />
          {words.skipped.map(({ part, count, first }) => (
            <SkippedList
              key={part}
              title={`Skips ${plural(count, "entry", "entries")} of the ${part}`}
              total={count}
              first={first}
            />
          ))}
        </Preview>
      )}
      <Button kind="primary" disabled={!words} onClick={() => words && add(words)}>
        Add this list
      </Button>
    </section>
  );
}

function Spelling({ draft, edit }: { draft: Draft; edit: (change: Partial<Draft>) => void }) {
  const languages = Object.entries(useCall("lists.languages", {}).value ?? {});
  return (
    <div class="stack">
      <Select
        label="Language"
        hint="A language keeps its own letters, such as Ñ in Spanish, and drops other accents."
        value={draft.alphabet}
        options={[["", "As the words show"], ...languages]}
        onChange={(alphabet) => edit({ alphabet })}
      />
      {!draft.alphabet && (
        <Switch
          label="Ignore accents"
          hint="Reads é as e. Leave it off if the game gives each accented letter a key."
          checked={draft.foldAccents}
          onChange={(foldAccents) => edit({ foldAccents })}
        />
      )}
    </div>
  );
}

function keep({ skipped, notes, ...words }: CleanList, name: string): Added {
  const id = newId();
  const weights = words.weights && [...words.weights];
  const titles = allGames.value.map((game) => game.title);
  return { id, saved: wordLists.put({ ...words, id, name: unusedName(name, titles), weights }) };
}

function defaultName({ answers }: Draft): string {
  return answers.file?.name.replace(/\.\w+$/, "").slice(0, NAME_LENGTH) || "My words";
}
