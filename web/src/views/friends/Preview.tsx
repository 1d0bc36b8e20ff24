import { useId, useState } from "preact/hooks";
import { navigate } from "../../app";
import type { ChatGrid, ChatRead } from "../../generated/routes";
import { dayProblem, isDay } from "../../record";
import { today } from "../../store/dates";
import { Button, count, day, Field, Notice, offerUndo, plural } from "../../ui";
import { dayLink, SmallGrid, scoreOf } from "./parts";
import { addGrids, type Grid, MAX_NAME, playerOf, players, sortOut } from "./store";

const ASKED_AT_ONCE = 20;

type Supplied = Partial<Pick<Grid, "player" | "day">>;

interface Props {
  chat: ChatRead;
  onBack: () => void;
  onAdded?: () => void;
}

/** What a chat would add. The player supplies the names and days that it lacks. */
export function Preview({ chat, onBack, onAdded }: Props) {
  const [supplied, setSupplied] = useState(new Map<ChatGrid, Supplied>());
  const [asked, setAsked] = useState(ASKED_AT_ONCE);
  const lacking = chat.grids.filter((grid) => !grid.player || !grid.day);
  const whole = chat.grids.flatMap((grid): Grid[] => {
    const player = grid.player ?? supplied.get(grid)?.player?.trim();
    const date = grid.day ?? supplied.get(grid)?.day;
    const hasDay = isDay(date) && (grid.day || !dayProblem(date, today.value));
    return player && hasDay ? [{ ...grid, player, day: date }] : [];
  });
  const { fresh, same, different } = sortOut(whole);
  const unfinished = chat.grids.length - whole.length;
  const dates = fresh.map((grid) => grid.day).sort();
  const notes = [
    ...(same ? [`Already here: ${plural(same, "game")}.`] : []),
    ...(different
      ? [`Left out, since the player has another grid for that day: ${plural(different, "game")}.`]
      : []),
    ...(unfinished
      ? [`Left out until they have a name and a day: ${plural(unfinished, "game")}.`]
      : []),
    ...chat.notes,
  ];

  /** Bare scores that follow each other come from one day's summary, so they are dated together. */
  function supply(grid: ChatGrid, more: Supplied) {
    const next = new Map(supplied).set(grid, more);
    const met = new Set([grid.player]);
    for (const other of grid.clues.length ? [] : lacking.slice(lacking.indexOf(grid) + 1)) {
      const follows = supplied.get(other)?.day === supplied.get(grid)?.day;
      if (other.clues.length || met.has(other.player) || !follows) break;
      met.add(other.player);
      next.set(other, { ...supplied.get(other), day: more.day });
    }
    setSupplied(next);
  }

  function add() {
    const undo = addGrids(fresh);
    onAdded?.();
    navigate(dayLink(dates.at(-1) ?? ""), { replace: true });
    offerUndo(`Added ${plural(fresh.length, "game")}.`, undo);
  }

  return (
    <>
      {lacking.slice(0, asked).map((grid, place) => (
        <Lacking
          key={place}
          grid={grid}
          number={place + 1}
          supplied={supplied.get(grid) ?? {}}
          onChange={(more) => supply(grid, more)}
        />
      ))}
      {lacking.length > asked && (
        <Button onClick={() => setAsked(asked + ASKED_AT_ONCE)}>More games</Button>
      )}
      <Summary fresh={fresh} dates={dates} />
      {notes.length > 0 && (
        <Notice>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <div class="cluster">
        <Button kind="primary" disabled={!fresh.length} onClick={add}>
          Add {fresh.length ? plural(fresh.length, "game") : "games"}
        </Button>
        <Button onClick={onBack}>Back</Button>
      </div>
    </>
  );
}

function Summary({ fresh, dates }: { fresh: readonly Grid[]; dates: readonly string[] }) {
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return <p role="status">Nothing new to add yet.</p>;
  const played = new Map<string, number>();
  for (const player of fresh.map((grid) => playerOf(grid.player))) {
    played.set(player, (played.get(player) ?? 0) + 1);
  }
  return (
    <>
      <p role="status">
        <strong>{plural(fresh.length, "new game")}</strong>, {day(first)}
        {last !== first && ` to ${day(last)}`}.
      </p>
      <ul class="plain-list friends-list">
        {[...played].map(([player, games]) => (
          <li key={player}>
            <bdi>{player}</bdi> <span class="muted">{count(games)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

interface LackingProps {
  grid: ChatGrid;
  number: number;
  supplied: Supplied;
  onChange: (supplied: Supplied) => void;
}

function Lacking({ grid, number, supplied, onChange }: LackingProps) {
  const known = useId();
  const problem = isDay(supplied.day) && dayProblem(supplied.day, today.value);
  return (
    <div class="friends-lacking">
      <SmallGrid clues={grid.clues} />
      <div class="stack">
        <p class="muted small">
          {grid.player && <bdi>{grid.player} · </bdi>}
          {scoreOf(grid)}
          {grid.day && ` · ${day(grid.day)}`}
        </p>
        {!grid.player && (
          <Field label={`Who played game ${number}?`}>
            <input
              list={known}
              maxLength={MAX_NAME}
              value={supplied.player ?? ""}
              onInput={(event) => onChange({ ...supplied, player: event.currentTarget.value })}
            />
          </Field>
        )}
        <datalist id={known}>
          {players.value.map((player) => (
            <option key={player} value={player} />
          ))}
        </datalist>
        {!grid.day && (
          <Field label={`The day of game ${number}`} hint={problem || undefined}>
            <input
              type="date"
              max={today.value}
              value={supplied.day ?? ""}
              onInput={(event) => onChange({ ...supplied, day: event.currentTarget.value })}
            />
          </Field>
        )}
      </div>
    </div>
  );
}
