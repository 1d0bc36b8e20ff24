import { useEffect, useState } from "preact/hooks";
import { SolverStatus, useCall, Waiting } from "../../../app";
import { onDemand } from "../../../app/onDemand";
import { strategyInfo } from "../../../app/strategies";
import { engine } from "../../../engine";
import type { PositionRequest, ShownAdvice, Suggestion } from "../../../generated/routes";
import { settings } from "../../../store/settings";
import { announce, Badge, Button, count, upper } from "../../../ui";
import { board } from "../board/state";
import { instantOpeners, instantReply } from "./instant";
import { Best, BestWord, Others, othersOf } from "./Suggestions";
import { type Search, useAdvice, useLast } from "./useAdvice";
import { useSteady } from "./useSteady";
import { isProven, proofScope } from "./wording";

const CellsSheet = onDemand(async () => (await import("./CellsSheet")).CellsSheet);

/** The ranked guesses. `position` is null until Python has read the board. */
export function AdviceCard({ position }: { position: PositionRequest | null }) {
  const open = board.value;
  const opening = !open.rows.length;
  // A link that names a strategy means it as published, with every word.
  const strategy = strategyInfo(open.strategy ?? settings.value.strategy).name;
  const familiar = !open.strategy && settings.value.familiar;
  const search = useAdvice(position, {
    strategy,
    familiar,
    guard_streak: settings.value.guardStreak,
  });

  const loaded = engine.status.value.state === "ready";
  const mayUseBook = !search.value && (!loaded || strategy === "optimal");
  const booked = mayUseBook && opening ? instantOpeners(open, familiar) : undefined;
  const reply = instantReply(open, familiar);
  const fresh = search.value ?? booked;
  const advice = useLast(fresh, !search.error && !(mayUseBook && reply && !position));

  if (advice) {
    const shown = { advice, search, position, opening, stale: !fresh };
    return <Ranking {...shown} strategy={booked ? "optimal" : strategy} booked={!!booked} />;
  }
  const waiting = <Waiting call={position ? search : { running: true }} label="Thinking" />;
  return (
    <section class="card advice" aria-label="Guesses">
      {mayUseBook && reply ? (
        <BestWord title="Best guess" badge={<Badge>From the book</Badge>} word={reply}>
          {waiting}
        </BestWord>
      ) : (
        waiting
      )}
    </section>
  );
}

interface Props {
  advice: ShownAdvice;
  search: Search;
  position: PositionRequest | null;
  strategy: string;
  opening: boolean;
  booked: boolean;
  /** The advice is for the board as it was a moment ago. */
  stale: boolean;
}

function Ranking({ advice: latest, search, position, strategy, opening, booked, stale }: Props) {
  const [details, setDetails] = useState<Suggestion>();
  const order = [...latest.suggestions.slice(0, 1), ...othersOf(latest)].map(({ word }) => word);
  const subject = JSON.stringify(stale || [board.value.game, position?.turns ?? [], strategy]);
  const [advice, holding] = useSteady(latest, order.join(), subject);
  const searching = !booked && (search.running || advice !== latest);
  const best = advice.suggestions[0]?.word;

  useEffect(() => {
    if (best && !stale && !opening) announce(`Best guess: ${upper(best)}`);
  }, [best, stale]);

  const greedy = strategy !== "optimal" && !stale && !opening && position && best;
  const searched = useCall("solve.prospects", greedy ? { ...position, guess: best } : null).value;

  const shared = { advice, strategy, onDetails: setDetails };
  const badge = <Standing advice={advice} strategy={strategy} searching={searching} />;
  return (
    <section
      class="card advice"
      aria-label="Guesses"
      aria-busy={searching || stale}
      inert={stale}
      {...holding}
    >
      <Best {...shared} opening={opening} badge={badge} searched={searched} />
      {booked && <SolverStatus />}
      <Others {...shared} />
      {strategy === "optimal" && !opening && advice.remaining > 1 && (
        <div class="proof">
          <p class="muted small">{proofScope(advice)}</p>
          {search.unlimited && <Button onClick={search.stop}>Stop</Button>}
          {!searching && !advice.settled && <Button onClick={search.resume}>Keep searching</Button>}
        </div>
      )}
      {details && (
        <CellsSheet position={position} guess={details} onClose={() => setDetails(undefined)} />
      )}
    </section>
  );
}

function Standing(props: { advice: ShownAdvice; strategy: string; searching: boolean }) {
  const { advice, strategy, searching } = props;
  if (strategy !== "optimal") return <Badge>By {strategyInfo(strategy).title.toLowerCase()}</Badge>;
  if (!isProven(advice)) {
    return searching ? <span class="badge searching">Searching</span> : <Badge>Best found</Badge>;
  }
  if (!advice.proven) return <Badge good>Proven best familiar word</Badge>;
  const covered = advice.proven_over ?? advice.remaining;
  const scope = covered < advice.remaining ? ` for ${count(covered)} likeliest` : "";
  return <Badge good>Proven best{scope}</Badge>;
}
