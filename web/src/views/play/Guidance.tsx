import { useEffect, useState } from "preact/hooks";
import { SolverStatus, Waiting } from "../../app";
import { givenRows, isOver, isTyped } from "../../record";
import { Button, Notice } from "../../ui";
import { BestGuess } from "./advice/BestGuess";
import { waiting } from "./keys";
import { later } from "./parts";
import { board, edit, isHosted, showsHelp, wordLength } from "./state";
import type { Reading } from "./useInspection";

const Coach = later.part("Coach");
const Ending = later.part("Ending");
const Hints = later.part("Hints");

/** As much help as the player has asked for, and then the game's end. */
export function Guidance({ position, inspection, error }: Reading) {
  const open = board.value;
  if (error) return <Notice kind="error">{error}</Notice>;
  if (open.order) return <Dealing />;
  const coach = open.origin === "dealt" && open.rows.length > givenRows(open) && <Coach />;
  if (isOver(open)) {
    return (
      <>
        <Ending position={position} inspection={inspection} />
        {coach}
      </>
    );
  }
  const hasClues = open.rows.length > 0 || (!isHosted(open) && isTyped(open, wordLength(open)));
  const advised = showsHelp(open.rows.length ? "best" : "openers") && open.game.first !== "";
  return (
    <>
      {coach}
      {advised && <BestGuess position={position} inspection={inspection} />}
      {hasClues && <Hints position={position} inspection={inspection} />}
      {!hasClues && !advised && open.game.first !== "" && (
        <Button
          kind="quiet"
          icon="bulb"
          onClick={() => edit((now) => ({ ...now, asked: ["best"] }))}
        >
          Show the best opener
        </Button>
      )}
      {!advised && (open.rows.length > 0 || waiting.value) && <SolverStatus />}
    </>
  );
}

function Dealing() {
  const [error, setError] = useState<string>();
  useEffect(() => {
    import("./host").then(({ deal }) => deal()).catch((failure) => setError(failure.message));
  }, []);
  return <Waiting call={{ running: true, error }} label="Dealing" />;
}
