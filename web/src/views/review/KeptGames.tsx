import { counts, type GameRecord, isFinished } from "../../record";
import { countedGames, games } from "../../store/games";
import { currentReview } from "../../store/reviews";
import { DeletedGames, GameList } from "../games/GameList";
import { Backup } from "../settings/Backup";
import { summaryOf } from "./kept";
import { Lessons } from "./Lessons";
import { Record } from "./Record";

const GROUPS = ["Your games", "Unfinished", "Friends’ games", "Practice"] as const;

function groupOf(game: GameRecord): (typeof GROUPS)[number] {
  if (game.player !== null) return "Friends’ games";
  if (game.origin === "dealt") return "Practice";
  return isFinished(game) ? "Your games" : "Unfinished";
}

/** The owner's record, and every game on the device. */
export function KeptGames() {
  const inGroup = (group: string) => games.value.filter((game) => groupOf(game) === group);
  const own = inGroup("Your games");
  return (
    <>
      {countedGames.value.length > 0 && <Record kept={countedGames.value} />}
      {countedGames.value.length > 0 && <Lessons kept={countedGames.value} />}
      <section class="card stack">
        <h2>Your games</h2>
        {own.length ? (
          <GameList games={own} note={figuresOf} />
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

function figuresOf(game: GameRecord): string | undefined {
  const review = summaryOf(game);
  if (!review) return counts(game) ? "not reviewed" : undefined;
  const figures = `skill ${review.skill} · luck ${review.luck_score}`;
  return currentReview(game) ? figures : `${figures} · out of date`;
}
