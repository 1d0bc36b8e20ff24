import { navigate } from "../../app";
import { day as dayText, IconButton } from "../../ui";
import { dayLink, gridLink, SmallGrid, scoreOf } from "./parts";
import { days, type Grid, guessesOf } from "./store";

const rank = (grid: Grid) => guessesOf(grid) || Number.MAX_SAFE_INTEGER;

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
