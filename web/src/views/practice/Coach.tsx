import { useLayoutEffect, useState } from "preact/hooks";
import { type Call, specOf, useCall, Waiting } from "../../app";
import type { Coaching } from "../../generated/routes";
import { guessOf, isWon } from "../../record";
import { Badge, plural, Word } from "../../ui";
import { type Dealt, isOver } from "./deals";

export interface Grades {
  of(row: number): Coaching | undefined;
  /** The grading in progress. */
  call: Call<Coaching>;
}

/** Grade the player's turns one at a time, the latest first, and keep each grade. */
export function useCoaching({ game, date, turns, given }: Dealt): Grades {
  const [known, setKnown] = useState<Record<string, Coaching>>({});
  const requestOf = (row: number) => ({ game: specOf(game, date), turns: turns.slice(0, row + 1) });
  const of = (row: number) => (row < given ? undefined : known[JSON.stringify(requestOf(row))]);
  const next = [...turns.keys()].reverse().find((row) => row >= given && !of(row));
  const request = next === undefined ? null : requestOf(next);
  const call = useCall("practice.coach", request);

  useLayoutEffect(() => {
    const { value } = call;
    if (value) setKnown((old) => ({ ...old, [JSON.stringify(request)]: value }));
  }, [call.value]);

  return { of, call };
}

/** The latest turn or, once the game is over, all of the player's. */
export function Coach({ dealt, coaching }: { dealt: Dealt; coaching: Grades }) {
  const { turns, given } = dealt;
  const over = isOver(dealt);
  const rows = [...turns.keys()].slice(over ? given : Math.max(given, turns.length - 1));
  return (
    <>
      <div class="stack" aria-live={over ? "off" : "polite"}>
        {rows.map((row) => {
          const said = coaching.of(row);
          const played = turns.slice(0, row + 1);
          return said && <Verdict key={`${played}`} played={played} said={said} open={over} />;
        })}
      </div>
      {rows.some((row) => !coaching.of(row)) && <Waiting call={coaching.call} label="Grading" />}
    </>
  );
}

interface VerdictProps {
  played: readonly string[];
  said: Coaching;
  open: boolean;
}

/** The reasons name a better guess, so during a game they wait for a tap: the player may retry. */
function Verdict({ played, said, open }: VerdictProps) {
  const facts = [
    !isWon({ turns: played }) && `${plural(said.remaining, "word")} left`,
    said.skill !== null && `skill ${said.skill}`,
    said.fortune?.toLowerCase(),
  ];
  const reasons = <p>{[...said.why, said.best].filter(Boolean).join(" ")}</p>;
  return (
    <div class="card verdict-card">
      <p class="cluster">
        <Word>{guessOf(played.at(-1) ?? "")}</Word>
        <Badge good={said.praised}>{said.grade}</Badge>
        <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      {open ? (
        reasons
      ) : (
        <details
          onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
        >
          <summary>{said.praised ? "Why?" : "Why, and what was better?"}</summary>
          {reasons}
        </details>
      )}
    </div>
  );
}
