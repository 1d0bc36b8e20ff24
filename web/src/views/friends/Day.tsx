import { navigate, specOf, useCall } from "../../app";
import { NYT } from "../../record";
import { day as dayText, IconButton } from "../../ui";
import { dayLink, gridLink, SmallGrid, scoreOf } from "./parts";
import { answerOn, days, type Grid, hasPlayed } from "./store";

const rank = (grid: Grid) => grid.guesses || Number.MAX_SAFE_INTEGER;

/** One day's grids, the best first. */
export function Day({ day }: { day: string }) {
  const all = [...days.value.keys()];
  const [before, after] = [all[all.indexOf(day) - 1], all[all.indexOf(day) + 1]];
  const grids = [...(days.value.get(day) ?? [])].sort((a, b) => rank(a) - rank(b));
  const go = (to?: string) => to && navigate(dayLink(to), { replace: true });
  return (
    <section class="card stack" aria-label="One day">
      <div class="friends-days">
        <IconButton
          icon="back"
          label="The day before"
          disabled={!before}
          onClick={() => go(before)}
        />
        <select aria-label="Day" value={day} onChange={(event) => go(event.currentTarget.value)}>
          {[...all].reverse().map((other) => (
            <option key={other} value={other}>
              {dayText(other)}
            </option>
          ))}
        </select>
        <IconButton icon="next" label="The day after" disabled={!after} onClick={() => go(after)} />
      </div>
      <Difficulty day={day} />
      <ol class="plain-list friends-day">
        {grids.map((grid) => (
          <li key={grid.player}>
            <a href={gridLink(grid)}>
              <bdi class="friends-name">{grid.player}</bdi>
              <span class="muted small">{scoreOf(grid)}</span>
              <span aria-hidden="true">
                <SmallGrid clues={grid.clues} />
              </span>
            </a>
          </li>
        ))}
      </ol>
      <p class="muted small">Tap a grid to see what its colours tell.</p>
    </section>
  );
}

/** How hard the word was. That tells of the word, so it waits until the owner has played. */
function Difficulty({ day }: { day: string }) {
  const word = hasPlayed(day) ? answerOn(day) : undefined;
  const { value } = useCall("typical.word", word ? { game: specOf(NYT, day), word } : null);
  if (!word) return null;
  return <p class="muted small">{value ? `${value.sentence} ${value.caution}` : "\u00a0"}</p>;
}
