import { gameLink, useCall, Waiting } from "../../app";
import { type GameRecord, isFinished } from "../../record";
import { count, Figures, LinkButton, parseTurn, Tiles } from "../../ui";
import { gradeRequest } from "../review/kept";
import { playedOf } from "../review/links";
import { YOU } from "./store";

/** A friend's review, beside the owner's of the same day. */
export function Reviews({ record, own }: { record: GameRecord; own?: GameRecord }) {
  const both = own && own !== record && isFinished(own) ? [record, own] : [record];
  return (
    <div class="friends-reviews">
      {both.map((side) => (
        <Side key={side.id} record={side} />
      ))}
    </div>
  );
}

function Side({ record }: { record: GameRecord }) {
  const call = useCall("review.grade", gradeRequest(playedOf(record)));
  const review = call.value?.whole?.review;
  const name = record.player ?? YOU;
  const scores = [
    ["Skill", `${review?.skill ?? "–"}`],
    ["Luck", `${review?.luck_score ?? "–"}`],
  ] as const;
  return (
    <section class="card stack" aria-label={name} aria-busy={call.running}>
      <h2 class="friends-name">
        <bdi>{name}</bdi>
      </h2>
      <Figures items={scores} />
      <ol class="plain-list stack">
        {record.turns.map((turn, row) => {
          const graded = review?.turns[row];
          return (
            <li key={row}>
              <Tiles {...parseTurn(turn)} />
              <p class="muted small friends-grade">
                {graded?.grade}
                {graded && graded.clue !== "GGGGG" && ` · ${count(graded.remaining)} left`}
              </p>
            </li>
          );
        })}
      </ol>
      <Waiting call={call} label="Reviewing" />
      <LinkButton href={gameLink(record)}>Full review</LinkButton>
    </section>
  );
}
