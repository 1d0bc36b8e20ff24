/** The coach of a dealt game: a grade beside each row, and its reasons under the board. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useCall, Waiting } from "../../app";
import type { Graded } from "../../generated/routes";
import { givenRows, guessOf, isOver } from "../../record";
import { settings } from "../../store/settings";
import { Badge, Word } from "../../ui";
import { board, positionOf } from "./state";

/** The open game's grades, by the request that each answers. */
const grades = signal<{ id: string; known: Record<string, Graded> }>({ id: "", known: {} });

function requestFor(row: number) {
  const { game, turns } = positionOf(board.value);
  return { game, turns: turns.slice(0, row + 1), answers: board.value.secret };
}

const isCoached = () => settings.value.coach === "each" || isOver(board.value);

const gradeOf = (row: number) => grades.value.known[JSON.stringify(requestFor(row))];

export function GradeNote({ row }: { row: number }) {
  return isCoached() ? <span class="row-note">{gradeOf(row)?.grade}</span> : null;
}

/** Grades the player's turns one at a time, the latest first. Shows it or, at the end, all. */
export function Coach() {
  const open = board.value;
  const over = isOver(open);
  const own = [...positionOf(open).turns.keys()].slice(givenRows(open));
  const next = own.findLast((row) => !gradeOf(row));
  const request = next === undefined ? null : requestFor(next);
  const call = useCall("play.grade", request);

  useLayoutEffect(() => {
    const { id, known } = grades.peek();
    if (!call.value) return;
    const earlier = id === open.id ? known : {};
    grades.value = { id: open.id, known: { ...earlier, [JSON.stringify(request)]: call.value } };
  }, [call.value]);

  if (!isCoached()) return null;
  const rows = over ? own : own.slice(-1);
  return (
    <>
      <div class="stack" aria-live={over ? "off" : "polite"}>
        {rows.map((row) => {
          const [said, turn = ""] = [gradeOf(row), requestFor(row).turns[row]];
          return said && <Verdict key={turn} word={guessOf(turn)} said={said} open={over} />;
        })}
      </div>
      {rows.some((row) => !gradeOf(row)) && <Waiting call={call} label="Grading" />}
    </>
  );
}

/** The reasons name a better guess, so during a game they wait for a tap: the player may retry. */
function Verdict({ word, said, open }: { word: string; said: Graded; open: boolean }) {
  const facts = [`skill ${said.skill}`, said.fortune?.toLowerCase()];
  const reasons = <p>{[...said.why, said.best].filter(Boolean).join(" ")}</p>;
  return (
    <div class="card verdict-card">
      <p class="cluster">
        <Word>{word}</Word>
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
