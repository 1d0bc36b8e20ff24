import type { Inspection, PositionRequest } from "../../generated/routes";
import { play } from "../../record";
import { AdviceCard } from "./advice/AdviceCard";
import { Candidates } from "./advice/Candidates";
import { NextHint, Nudges } from "./advice/Hints";
import { WordCheck } from "./advice/WordCheck";
import { board, edit, showsHelp } from "./board/state";

interface Props {
  position: PositionRequest | null;
  inspection?: Inspection;
}

/** As much help as the player has asked for. The top of the ladder is everything. */
export function Guidance({ position, inspection }: Props) {
  const row = board.value.rows.length;
  const words = inspection && (
    <section key={`words ${row}`} class="card stack" aria-labelledby="words-left">
      <h2 id="words-left" class="eyebrow">
        Words that fit
      </h2>
      <Candidates
        position={position}
        inspection={inspection}
        onPick={(word) => edit((open) => play(open, word))}
      />
    </section>
  );
  const nudges = (
    <section key={`nudges ${row}`} class="card stack" aria-label="Hints">
      <WordCheck position={position} />
      {showsHelp("letter") && !showsHelp("best") && <Nudges position={position} />}
    </section>
  );
  if (showsHelp("best")) {
    return (
      <>
        <AdviceCard position={position} />
        {words}
        {inspection && nudges}
      </>
    );
  }
  return (
    <>
      {showsHelp("check") && nudges}
      {showsHelp("candidates") && words}
      <NextHint key="next" />
    </>
  );
}
