/** Review: one game's skill and luck, or the games kept on this device. */

import { useLayoutEffect } from "preact/hooks";
import { href, limitOf, type ViewProps } from "../../app";
import { dateOf, type GameRecord, isFinished } from "../../record";
import { linkProblems } from "../../record/links";
import { gameById } from "../../store/games";
import { day, LinkButton, Notice, toast, Word } from "../../ui";
import { SpoilerWarning } from "../games/SpoilerWarning";
import { AskAnswer } from "./AskAnswer";
import { GameReview } from "./GameReview";
import { KeptGames } from "./KeptGames";
import { isRevealed, playedFromParams, playedOf, reveal } from "./links";
import { NewReview } from "./NewReview";
import "./review.css";
import "./charts.css";

export default function Review({ params }: ViewProps) {
  const found = gameById(params.get("id") ?? "");
  // A dealt game's review would name words that give its secret away, so it waits for the end.
  const isOpen = found?.origin === "dealt" && !isFinished(found);
  const saved = found?.turns.length && !isOpen ? found : undefined;
  const played = saved ? playedOf(saved) : playedFromParams(params);
  useLayoutEffect(() => scrollTo(0, 0), [played?.turns.join()]);
  useLayoutEffect(() => {
    const problems = linkProblems(params, limitOf);
    if (problems.length) toast(problems.join(" "));
  }, [params]);

  if (found?.words) return <Uncoloured game={found} />;
  if (played && isRevealed(played, saved)) {
    return (
      <GameReview
        key={played.turns.join()}
        played={played}
        saved={saved}
        allWords={params.has("all")}
      />
    );
  }
  if (played) return <SpoilerWarning {...played} onShow={() => reveal(played, saved)} />;
  return (
    <div class="page">
      <h1>Review</h1>
      {["id", "turns", "sealed"].some((name) => params.has(name)) && (
        <Notice kind="warning">
          <p>This link's game is not on this device, or the link was cut short.</p>
          <LinkButton href={href("review")}>OK</LinkButton>
        </Notice>
      )}
      <NewReview />
      <KeptGames />
    </div>
  );
}

/** A lost game from a history, which holds neither its colours nor its answer. */
function Uncoloured({ game }: { game: GameRecord }) {
  return (
    <div class="page">
      <h1>Not solved</h1>
      <section class="card stack">
        <p>
          On {day(dateOf(game))} you played <Word>{game.words?.join(", ") ?? ""}</Word>. The NYT
          saves no colours, so the review needs the answer.
        </p>
        <AskAnswer played={playedOf(game)} saved={game} />
      </section>
    </div>
  );
}
