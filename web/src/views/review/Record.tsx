import { useMemo } from "preact/hooks";
import { useCall, useLast } from "../../app";
import type { RecordedGame, Results } from "../../generated/routes";
import { answerOf, dateOf, type GameRecord, hasDays, isWon, NYT, wordsOf } from "../../record";
import { today } from "../../store/dates";
import { BarChart, count, Figures, Fold, percent, plural, upper } from "../../ui";
import { GameLines } from "../games/GameList";
import { awaitsReview, isRefused } from "./background";
import { Calendar, monthName } from "./Calendar";
import { fixed, mean } from "./figures";
import { scoreOf, summaryOf } from "./kept";
import { Trend } from "./Trend";

const OPENERS_LISTED = 12;

function recorded(game: GameRecord): RecordedGame {
  return {
    date: game.day,
    guesses: wordsOf(game),
    won: isWon(game),
    answer: answerOf(game) ?? null,
    hard: game.game.hard,
    maybe_date: null,
    typical: game.typical ?? null,
  };
}

/** Python's figures, for a game of six guesses. The last ones stay while reviews come in. */
function useFigures(kept: readonly GameRecord[]) {
  const isSix = kept.some(({ game }) => hasDays(game) || game.maxGuesses === NYT.maxGuesses);
  const games = useMemo(() => kept.map(recorded), [kept]);
  const { value } = useCall("record.figures", isSix ? { games, today: today.value } : null);
  return useLast(value, true);
}

/** Results and averages over the owner's games of one kind, which come latest first. */
export function Record({ kept }: { kept: readonly GameRecord[] }) {
  const figures = useFigures(kept);
  const record = figures?.record;
  const isDaily = kept.some(({ day }) => day);
  const scores = kept.map(scoreOf);
  const wins = scores.filter((score) => score !== undefined);
  const reviewed = kept.flatMap((game) => {
    const review = summaryOf(game);
    return review
      ? [{ game, skill: review.skill, luck: review.luck_score, cost: review.cost }]
      : [];
  });
  const average = (amounts: number[], places = 0) =>
    amounts.length ? fixed(mean(amounts), places) : "–";
  const fewest = Math.min(...wins, kept[0]?.game.boards ?? 1);
  const most = Math.max(NYT.maxGuesses, fewest, ...wins);
  const results = [...Array.from({ length: most - fewest + 1 }, (_, at) => fewest + at), undefined];
  const streaks = [
    ["Streak", record ? count(record.streak) : "–"],
    ["Best streak", record ? count(record.best_streak) : "–"],
  ] as const;
  const byCost = [...reviewed].sort((a, b) => b.skill - a.skill || a.cost - b.cost);
  const extremes = [byCost[0], byCost.at(-1)].flatMap((one) => one?.game ?? []);

  return (
    <>
      <Figures
        items={[
          ["Played", count(kept.length)],
          ["Won", percent(wins.length / kept.length)],
          ["Guesses a win", average(wins, 2)],
          ...(isDaily ? streaks : []),
          ["Average skill", average(reviewed.map(({ skill }) => skill))],
          ...(isDaily
            ? []
            : [["Average luck", average(reviewed.map(({ luck }) => luck))] as const]),
        ]}
      />
      {figures?.comparison && <p class="review-summary">{figures.comparison}</p>}
      <Progress kept={kept} />
      <BarChart
        label="Games by the guesses they took"
        bars={results.map((result) => ({
          label: result ?? "Lost",
          value: scores.filter((score) => score === result).length,
        }))}
      />
      {isDaily && <Calendar games={kept} />}
      {reviewed.length > 1 && (
        <GameLines
          games={extremes}
          linked
          note={(game) =>
            `${game === extremes[0] ? "Your best game" : "Your costliest game"}: skill ${game.review?.skill}`
          }
        />
      )}
      <div class="review-folds">
        <Table title="By opener" name={upper} rows={record?.by_opener.slice(0, OPENERS_LISTED)} />
        <Table title="By month" name={monthName} rows={record && [...record.by_month].reverse()} />
        <Table title="By the word’s difficulty" name={String} rows={record?.by_difficulty} />
        {reviewed.length > 1 && (
          <Fold title="Skill and luck over time">
            <Trend games={reviewed.map((one) => ({ ...one, date: dateOf(one.game) })).reverse()} />
            <p class="muted small">
              Your average luck is {average(reviewed.map(({ luck }) => luck))}, and the average par{" "}
              {average(
                reviewed.map(({ game }) => game.review?.par ?? 0),
                2,
              )}
              .
            </p>
          </Fold>
        )}
      </div>
    </>
  );
}

function Progress({ kept }: { kept: readonly GameRecord[] }) {
  const waiting = kept.filter(awaitsReview).length;
  const refused = kept.filter((game) => !game.review && isRefused(game)).length;
  if (!waiting && !refused) return null;
  return (
    <p class="muted small">
      {waiting > 0 &&
        `${plural(waiting, "game")} will be reviewed while Serai is open, the newest first. `}
      {refused > 0 &&
        `${plural(refused, "game")} can’t be reviewed yet. Open one that is marked “not reviewed” to see why.`}
    </p>
  );
}

interface TableProps {
  title: string;
  name: (key: string) => string;
  rows?: readonly Results[];
}

function Table({ title, name, rows }: TableProps) {
  if (!rows?.length) return null;
  return (
    <Fold title={title}>
      <table class="review-table small" aria-label={title}>
        <thead>
          <tr>
            <td />
            {["Played", "Won", "Guesses", "Typical"].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name}>
              <th scope="row">{name(row.name)}</th>
              <td>{count(row.played)}</td>
              <td>{percent(row.won / row.played)}</td>
              <td>{fixed(row.mean)}</td>
              <td>{row.typical === null ? "–" : fixed(row.typical)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        A loss counts as 7 guesses. “Typical” estimates what other players need for the same words.
      </p>
    </Fold>
  );
}
