import { useEffect } from "preact/hooks";
import { letters, Tile, upper } from "../ui";
import { FILLER, type Field, type Typist, useTextField } from "./typist";

interface Props {
  typist: Typist;
  field: Field;
  word: string;
  length: number;
  /** Which guess this is, counted from 1, and of how many if there is a limit. */
  number: number;
  limit?: number;
  /** The word could not be played. */
  refused: boolean;
  /** With this, a tap on a tile colours it. Otherwise it calls up the device's keyboard. */
  onTile?: (place: number) => void;
}

/** The row being typed. */
export function NextRow({ typist, field, word, length, number, limit, refused, onTile }: Props) {
  const handlers = useTextField(typist);
  const typed = word && `. So far: ${letters(upper(word)).join(" ")}`;

  useEffect(() => {
    if (word) field.current?.scrollIntoView({ block: "nearest" });
  }, [word]);

  return (
    <div
      class="board-row next"
      data-refused={refused || undefined}
      data-whole={!!onTile || undefined}
    >
      <Letters word={word} length={length} onTile={onTile} />
      <span class="board-side row-note" aria-hidden="true">
        {limit && `${number}/${limit}`}
      </span>
      <input
        ref={field}
        data-rows
        aria-label={`Guess ${number}${limit ? ` of ${limit}` : ""}${typed}`}
        defaultValue={FILLER}
        autocapitalize="none"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="done"
        onClick={({ currentTarget }) => currentTarget.setSelectionRange(99, 99)}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(99, 99)}
        {...handlers}
      />
    </div>
  );
}

/** A row that is still to come. */
export function EmptyRow({ length }: { length: number }) {
  return (
    <div class="board-row spare">
      <Letters word="" length={length} />
    </div>
  );
}

function Letters({ word, length, onTile }: Pick<Props, "word" | "length" | "onTile">) {
  return (
    <div class="tiles">
      {Array.from({ length }, (_, place) => (
        // biome-ignore lint/a11y: the field beside the tiles takes the keys that do the same
        <span
          key={place}
          class={place === letters(word).length ? "cursor" : undefined}
          onClick={onTile && (() => onTile(place))}
        >
          <Tile letter={letters(word)[place]} />
        </span>
      ))}
    </div>
  );
}
