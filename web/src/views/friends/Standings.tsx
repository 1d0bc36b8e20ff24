import { useMemo, useState } from "preact/hooks";
import { useCall, Waiting } from "../../app";
import type { PlayerResults, PlayerStanding } from "../../generated/routes";
import { count, plural, Section, Segmented, Sheet } from "../../ui";
import { days, type Grid } from "./store";

const PERIODS = [
  [7, "Last 7"],
  [30, "Last 30"],
  [0, "All puzzles"],
] as const;

function resultsOf(grids: readonly Grid[]): PlayerResults[] {
  const results = new Map<string, { player: string; days: string[]; guesses: number[] }>();
  for (const grid of grids) {
    const own = results.get(grid.player) ?? { player: grid.player, days: [], guesses: [] };
    own.days.push(grid.day);
    own.guesses.push(grid.guesses);
    results.set(grid.player, own);
  }
  return [...results.values()];
}

export function Standings() {
  const [period, setPeriod] = useState<number>(0);
  const [opened, setOpened] = useState<string>();
  const players = useMemo(
    () => resultsOf([...days.value.values()].slice(-period).flat()),
    [days.value, period],
  );
  const call = useCall("friends.standings", { players });
  const open = call.value?.rows.find(({ player }) => player === opened);
  return (
    <Section title="Standings">
      {days.value.size > 7 && (
        <Segmented
          label="Puzzles"
          hideLabel
          value={period}
          options={PERIODS}
          onChange={setPeriod}
        />
      )}
      <div style={{ minHeight: `calc(${players.length} * var(--touch) + 2rem)` }}>
        <Waiting call={call} label="Comparing" />
        {call.value && <Table rows={call.value.rows} onOpen={setOpened} />}
      </div>
      <p class="muted small">{call.value?.explanation}</p>
      {open && <Rivals standing={open} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}

function Table(props: { rows: readonly PlayerStanding[]; onOpen: (player: string) => void }) {
  return (
    <table class="friends-table">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Adjusted</th>
          <th scope="col">Average</th>
          <th scope="col">Games</th>
        </tr>
      </thead>
      <tbody>
        {props.rows.map(({ place, player, adjusted, average, played }) => (
          <tr key={player}>
            <th scope="row">
              <button type="button" onClick={() => props.onOpen(player)}>
                <span class="muted">{place ?? "–"}</span> <bdi class="friends-name">{player}</bdi>
              </button>
            </th>
            <td class={place ? "friends-strong" : "muted"}>{adjusted?.toFixed(2) ?? "–"}</td>
            <td class="muted">{average.toFixed(2)}</td>
            <td class="muted">{count(played)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rivals({ standing, onClose }: { standing: PlayerStanding; onClose: () => void }) {
  const { player, played, won, versus } = standing;
  return (
    <Sheet title="Head to head" onClose={onClose}>
      <p>
        <bdi class="friends-strong">{player}</bdi> solved {count(won)} of {plural(played, "puzzle")}
        .{" "}
        {versus.length
          ? "On the puzzles that both played, this is how often they did better."
          : "No one else played those."}
      </p>
      {versus.length > 0 && (
        <table class="friends-table">
          <thead>
            <tr>
              {["Against", "Better", "Level", "Worse"].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {versus.map(({ rival, better, level, worse }) => (
              <tr key={rival}>
                <th scope="row">
                  <bdi>{rival}</bdi>
                </th>
                <td>{count(better)}</td>
                <td>{count(level)}</td>
                <td>{count(worse)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Sheet>
  );
}
