import { useMemo, useState } from "preact/hooks";
import { gameName } from "../../app";
import { counts, type GameRecord, isFinished } from "../../record";
import { countedGames, games } from "../../store/games";
import { Field, plural, Select } from "../../ui";
import { DeletedGames, GameList } from "../games/GameList";
import { Backup } from "../settings/Backup";
import { summaryOf } from "./kept";
import { Lessons } from "./Lessons";
import { Record } from "./Record";
import { matching } from "./search";

const SEARCHED_FROM = 5;

const GROUPS = ["Your games", "Unfinished", "Friends’ games", "Practice"] as const;

function groupOf(game: GameRecord): (typeof GROUPS)[number] {
  if (game.player !== null) return "Friends’ games";
  if (game.origin === "dealt") return "Practice";
  return isFinished(game) ? "Your games" : "Unfinished";
}

/** The owner's record, and every game on the device. */
export function KeptGames() {
  const [query, setQuery] = useState("");
  const inGroup = (group: string) => games.value.filter((game) => groupOf(game) === group);
  const own = inGroup("Your games");
  const found = matching(own, query);
  return (
    <>
      {countedGames.value.length > 0 && <Records />}
      <section class="card stack">
        <h2>Your games</h2>
        {(own.length > SEARCHED_FROM || query) && (
          <Field label="Search by word or day">
            <input
              type="search"
              value={query}
              placeholder="crane, or 15 Jan"
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
          </Field>
        )}
        {query && <p role="status">{plural(found.length, "game")} found.</p>}
        {own.length ? (
          <GameList games={found} note={figuresOf} />
        ) : (
          <p class="muted">Each game that you finish or review is kept here, on this device.</p>
        )}
        {GROUPS.slice(1).map((group) => {
          const some = inGroup(group);
          return (
            some.length > 0 && (
              <details key={group}>
                <summary>
                  {group} ({some.length})
                </summary>
                <GameList games={some} />
              </details>
            )
          );
        })}
        <DeletedGames />
        <Backup />
        <p class="muted small">The file holds your games, settings and word lists.</p>
      </section>
    </>
  );
}

/** Each game, such as Wordle or Quordle, has its own record and lessons. The most played is first. */
function Records() {
  const kinds = useMemo(() => {
    const byName = new Map<string, GameRecord[]>();
    for (const game of countedGames.value) {
      const name = gameName(game.game);
      (byName.get(name) ?? byName.set(name, []).get(name))?.push(game);
    }
    return [...byName].sort(([, a], [, b]) => b.length - a.length);
  }, [countedGames.value]);
  const [chosen, setChosen] = useState<string>();
  const [name = "", kept = []] = kinds.find(([kind]) => kind === chosen) ?? kinds[0] ?? [];
  return (
    <>
      <section class="card stack review-record">
        <h2>Your record{kinds.length === 1 && ` in ${name}`}</h2>
        {kinds.length > 1 && (
          <Select
            label="In"
            value={name}
            options={kinds.map(([kind]) => [kind, kind] as const)}
            onChange={setChosen}
          />
        )}
        <Record key={name} kept={kept} />
      </section>
      <Lessons key={name} kept={kept} />
    </>
  );
}

function figuresOf(game: GameRecord): string | undefined {
  const review = summaryOf(game);
  if (!review) return counts(game) ? "not reviewed" : undefined;
  return `skill ${review.skill} · luck ${review.luck_score}`;
}
