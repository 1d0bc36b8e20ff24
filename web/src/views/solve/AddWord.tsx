import { useState } from "preact/hooks";
import { addWord, isSolved } from "../../record";
import { Button, Notice, plural, toast, upper, WordField } from "../../ui";
import { act, board, wordLength } from "./board/state";
import { lettersIn } from "./board/typing";

/** A language pack is not the real game's list, so the player can add an answer that it lacks. */
export function AddWord() {
  const open = board.value;
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  const text = typed ?? (isSolved(open) ? open.rows.at(-1)?.guess : "") ?? "";

  function submit(event: Event) {
    event.preventDefault();
    const word = lettersIn(text);
    if (word.length !== wordLength(open)) {
      return setProblem(
        `That has ${plural(word.length, "letter")}. Type a word of ${wordLength(open)}.`,
      );
    }
    act((state) => addWord(state, word.join("")));
    toast(`${upper(word.join(""))} is added to this game.`);
    setTyped(undefined);
    setProblem("");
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
