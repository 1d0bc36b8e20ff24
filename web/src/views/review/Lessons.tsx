import { isPlain, useCall, Waiting } from "../../app";
import type { GameRecord } from "../../record";
import { LinkButton } from "../../ui";
import { drillLink } from "../play/links";
import { summaryOf } from "./kept";

const GAMES_HEEDED = 100;

/** The costliest habits in the latest of these games, which are all of one kind. */
export function Lessons({ kept }: { kept: readonly GameRecord[] }) {
  const usual = kept.slice(0, GAMES_HEEDED);
  const hasDrills = !!usual[0] && isPlain(usual[0].game);
  const call = useCall("review.lessons", { games: usual.flatMap((game) => summaryOf(game) ?? []) });
  return (
    <section class="card stack" aria-labelledby="lessons">
      <h2 id="lessons">Lessons</h2>
      <Waiting call={call} label="Looking for habits" />
      {call.value?.lessons.map(({ habit, title, text, word }) => (
        <div key={habit} class="stack review-lesson">
          <h3>{title}</h3>
          <p>{text}</p>
          <LinkButton
            href={drillLink(hasDrills ? habit : undefined, word ?? undefined, usual[0]?.game)}
          >
            Practise this<span class="visually-hidden">: {title}</span>
          </LinkButton>
        </div>
      ))}
      {call.value && <p class="muted small">{call.value.note}</p>}
    </section>
  );
}
