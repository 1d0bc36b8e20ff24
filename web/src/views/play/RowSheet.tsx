import { useState } from "preact/hooks";
import { changeRow, removeRow } from "../../record";
import { Button, inTerms, Notice, plural, Sheet, WordField } from "../../ui";
import { lettersIn } from "./keys";
import { board, edit, editWithUndo, wordLength } from "./state";

export function RowSheet({ index, onClose }: { index: number; onClose: () => void }) {
  const [text, setText] = useState(board.value.rows[index]?.guess ?? "");
  const [problem, setProblem] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    const word = lettersIn(text);
    const length = wordLength(board.value);
    if (word.length !== length) {
      return setProblem(
        inTerms(`That has ${plural(word.length, "letter")}. Type a word of ${length}.`),
      );
    }
    edit((open) => changeRow(open, index, { guess: word.join("") }));
    onClose();
  }

  function remove() {
    editWithUndo(`Row ${index + 1} removed.`, (open) => removeRow(open, index));
    onClose();
  }

  return (
    <Sheet title={`Row ${index + 1}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <WordField
          label={inTerms("Word")}
          hint="Its colours stay as they are."
          value={text}
          onInput={setText}
        />
        {problem && <Notice kind="error">{problem}</Notice>}
        <div class="cluster spread">
          <Button kind="danger" icon="trash" onClick={remove}>
            Remove row
          </Button>
          <Button kind="primary" type="submit">
            Save
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
