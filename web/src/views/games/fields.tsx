/** Fields for the facts of a game: its words, its mode, its day and its player. */

import { useId, useState } from "preact/hooks";
import { allGames, type GameInfo, gameInfo } from "../../app";
import {
  dayProblem,
  FIRST_PUZZLE,
  inMode,
  type Mode,
  modeOf,
  type Rules,
  SOMEONE,
} from "../../record";
import { today } from "../../store/dates";
import { Button, Field, inTerms, Notice, Segmented } from "../../ui";
import "./games.css";

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
}

function groupOf({ own, pack, language }: GameInfo): string {
  if (own) return "Your lists";
  return !pack ? "Wordle and its kin" : language === "en" ? "Other lengths" : "Other languages";
}

/** The games whose words have this length. */
export function WordsField({ value, onChange, length }: Props<string> & { length: number }) {
  const id = useId();
  const chosen = gameInfo(value);
  const games = allGames.value.filter((game) => game.length === length);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        Game
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {!games.some(({ name }) => name === value) && <option value={value}>{chosen.title}</option>}
        {[...new Set(games.map(groupOf))].map((group) => (
          <optgroup key={group} label={group}>
            {games
              .filter((game) => groupOf(game) === group)
              .map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

const MODES: Record<Mode, string> = {
  normal: "Any word in the list may be played.",
  hard: "Greens stay in place, and yellows are used again.",
  strict: "Every guess must fit all the clues so far, the greys too.",
};

export function ModeField({ value, onChange }: Props<Rules>) {
  return (
    <Segmented
      label="Mode"
      hint={inTerms(MODES[modeOf(value)])}
      value={modeOf(value)}
      options={[
        ["normal", "Normal"],
        ["hard", "Hard"],
        ["strict", "Strict"],
      ]}
      onChange={(mode) => onChange(inMode(value, mode))}
    />
  );
}

/** A puzzle's day. It is passed on when the player confirms it, and only if it can be one. */
export function DayField({ value, onChange }: { value: string; onChange: (day: string) => void }) {
  const [typed, setTyped] = useState<{ over: string; day: string }>();
  const day = typed?.over === value ? typed.day : value;
  const problem = day === value ? undefined : dayProblem(day, today.value);
  return (
    <>
      <div class="day-field">
        <Field label="The puzzle’s day">
          <input
            type="date"
            min={FIRST_PUZZLE}
            max={today.value}
            value={day}
            onInput={(event) => setTyped({ over: value, day: event.currentTarget.value })}
          />
        </Field>
        {day !== value && !problem && (
          <Button kind="primary" onClick={() => onChange(day)}>
            Use this day
          </Button>
        )}
      </div>
      {day && problem && <Notice kind="error">{problem}</Notice>}
    </>
  );
}

export function PlayerField({ value, onChange }: Props<string | null>) {
  return (
    <>
      <Segmented
        label="Whose game"
        hint={value !== null && "A friend’s game stays out of your record."}
        value={value === null ? "mine" : "theirs"}
        options={[
          ["mine", "Mine"],
          ["theirs", "A friend’s"],
        ]}
        onChange={(whose) => onChange(whose === "mine" ? null : SOMEONE)}
      />
      {value !== null && (
        <Field label="Their name">
          <input
            maxLength={40}
            defaultValue={value === SOMEONE ? "" : value}
            onChange={(event) => onChange(event.currentTarget.value.trim() || SOMEONE)}
          />
        </Field>
      )}
    </>
  );
}
