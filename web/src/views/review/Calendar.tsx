import { useState } from "preact/hooks";
import { gameLink } from "../../app";
import { addDays, type GameRecord } from "../../record";
import { today } from "../../store/dates";
import { day, IconButton } from "../../ui";
import { scoreOf } from "./kept";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export const monthName = (month: string) => day(`${month}-01`).slice(2);

/** A month of daily puzzles. Each day that was played shows its guesses, and opens its review. */
export function Calendar({ games }: { games: readonly GameRecord[] }) {
  const dated = games.flatMap((game) => (game.day ? [[game.day, game] as const] : []));
  const [latest, earliest] = [dated[0]?.[0].slice(0, 7), dated.at(-1)?.[0].slice(0, 7)];
  const [chosen, setChosen] = useState<string>();
  const month = chosen ?? latest;
  if (!month || !latest || !earliest) return null;

  const first = `${month}-01`;
  const byDay = new Map(dated.filter(([date]) => date.startsWith(month)));
  const days = Array.from({ length: 31 }, (_, at) => addDays(first, at));
  const column = ((new Date(first).getUTCDay() + 6) % 7) + 1;
  const step = (by: number) => () => setChosen(addDays(first, by).slice(0, 7));
  return (
    <section class="calendar" aria-label="Calendar">
      <div class="cluster spread">
        <IconButton
          icon="back"
          label="Earlier month"
          disabled={month <= earliest}
          onClick={step(-1)}
        />
        <h3 aria-live="polite">{monthName(month)}</h3>
        <IconButton icon="next" label="Later month" disabled={month >= latest} onClick={step(31)} />
      </div>
      <div class="calendar-days muted small" aria-hidden="true">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol class="plain-list calendar-days" style={{ "--first": column }}>
        {days
          .filter((date) => date.startsWith(month))
          .map((date, at) => {
            const game = byDay.get(date);
            const score = game && scoreOf(game);
            return (
              <li key={date} aria-current={date === today.value ? "date" : undefined}>
                <small aria-hidden={!!game}>{at + 1}</small>
                {game && (
                  <a href={gameLink(game)} data-score={score ?? "lost"}>
                    <span class="visually-hidden">{day(date)}: </span>
                    {score ?? "X"}
                  </a>
                )}
              </li>
            );
          })}
      </ol>
    </section>
  );
}
