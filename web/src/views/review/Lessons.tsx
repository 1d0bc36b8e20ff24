import { isPlain, useCall, useLast, Waiting } from "../../app";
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
  // The last ones stay while reviews come in.
  const found = useLast(call.value, !call.error);
  return (
    <section class="card stack" aria-labelledby="lessons">
      <h2 id="lessons">Lessons</h2>
      {!found && <Waiting call={call} label="Looking for habits" />}
      {found?.lessons.map(({ habit, title, text, word }) => (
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
      {found && <p class="muted small">{found.note}</p>}
    </section>
  );
}
