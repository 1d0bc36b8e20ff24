import { useState } from "preact/hooks";
import { engine } from "../../engine";
import { boardsOf, type GameRecord } from "../../record";
import { editGame } from "../../store/games";
import { Button, inTerms, Notice, WordField } from "../../ui";
import { gradeRequest } from "./kept";
import { type Played, reveal } from "./links";

/** The answer of a game that did not find it. Python checks it against the colours. */
export function AskAnswer({ played, saved }: { played: Played; saved?: GameRecord }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  const several = boardsOf(played.game) > 1;

  async function save(event: Event) {
    event.preventDefault();
    if (!text.trim()) return setError(inTerms("Type the word that the game showed you."));
    try {
      const checked = await engine.call("review.check", gradeRequest({ ...played, answer: text }));
      const answer = checked.answer ?? undefined;
      if (saved) editGame(saved.id, { answer, ...(saved.words && { turns: checked.turns }) });
      else reveal({ ...played, answer });
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  return (
    <form class="stack" onSubmit={save}>
      <div class="review-typed">
        <WordField
          label={several ? "What were the answers?" : "What was the answer?"}
          hint={several ? "One for each board, in order." : undefined}
          maxLength={several ? 400 : undefined}
          value={text}
          onInput={setText}
        />
        <Button kind="primary" type="submit">
          Save
        </Button>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
    </form>
  );
}
