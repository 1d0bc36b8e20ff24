import { useState } from "preact/hooks";
import { engine } from "../../engine";
import { isSolved } from "../../record";
import { Button, Notice, upper, WordField } from "../../ui";
import { lettersIn } from "./keys";
import { board, editWithUndo, positionOf } from "./state";

/** A language pack is not the real game's list, so the player can add an answer that it lacks. */
export function AddWord() {
  const open = board.value;
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  const text = typed ?? (isSolved(open) ? open.rows.at(-1)?.guess : "") ?? "";

  async function submit(event: Event) {
    event.preventDefault();
    const request = { ...positionOf(open), board: open.active, guess: lettersIn(text).join("") };
    try {
      const word = await engine.call("play.missing_word", request);
      if (board.peek().id !== open.id) return;
      editWithUndo(`${upper(word)} is added to this game.`, (now) => ({
        ...now,
        game: { ...now.game, added: [...new Set([...(now.game.added ?? []), word])] },
      }));
      setTyped(undefined);
      setProblem("");
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <p>
        These words come from a dictionary, not from your game’s own list. If the colours are right,
        its answer may be missing here.
      </p>
      <WordField label="The missing word" value={text} onInput={setTyped} />
      {problem && <Notice kind="error">{problem}</Notice>}
      <Button type="submit">Add it to this game</Button>
    </form>
  );
}
