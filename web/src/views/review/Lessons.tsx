import { useCall, Waiting } from "../../app";
import type { GameRecord } from "../../record";
import { LinkButton } from "../../ui";
import { drillLink } from "../practice/links";
import { summaryOf } from "./kept";

const GAMES_HEEDED = 100;

/** The costliest habits in the latest games, of the game that the player plays most. */
export function Lessons({ kept }: { kept: readonly GameRecord[] }) {
  const latest = kept.slice(0, GAMES_HEEDED);
  const alike = latest.map(({ game }) => latest.filter((other) => other.game.name === game.name));
  const usual = alike.reduce((most, some) => (some.length > most.length ? some : most), []);
  const call = useCall("review.lessons", { games: usual.flatMap((game) => summaryOf(game) ?? []) });
  return (
    <section class="card stack" aria-labelledby="lessons">
      <h2 id="lessons">Lessons</h2>
      <Waiting call={call} label="Looking for habits" />
      {call.value?.lessons.map(({ habit, title, text, word }) => (
        <div key={habit} class="stack review-lesson">
          <h3>{title}</h3>
          <p>{text}</p>
          <LinkButton href={drillLink(habit, word ?? undefined, usual[0]?.game)}>
            Practise this<span class="visually-hidden">: {title}</span>
          </LinkButton>
        </div>
      ))}
      {call.value && <p class="muted small">{call.value.note}</p>}
    </section>
  );
}
