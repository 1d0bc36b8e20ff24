import type { ComponentChildren } from "preact";
import { keysOf } from "../app";
import { describeTile, Icon, letters, type Turn, upper } from "../ui";
import type { Typist } from "./typist";

/** A larger alphabet is left to the device's own keyboard. */
const MOST_KEYS = 55;

/** The best colour that a letter has had. */
function colourOf(key: string, rows: readonly Turn[]): string | undefined {
  const had = rows.flatMap(({ guess, clue }) =>
    letters(guess).map((letter, place) => letter === key && clue[place]),
  );
  return ["G", "Y", "B"].find((colour) => had.includes(colour));
}

/** Keys for thumbs, coloured by `rows`. */
export function Keyboard({ typist, rows }: { typist: Typist; rows: readonly Turn[] }) {
  const layout = keysOf(typist.game).rows.map(letters);
  if (layout.flat().length > MOST_KEYS) return null;
  const widest = Math.max(...layout.map((row) => row.length), 10);
  return (
    <fieldset class="keyboard" aria-label="Keyboard" style={{ "--keys": widest }}>
      {layout.map((keys, row) => (
        <div key={row}>
          {row === layout.length - 1 && (
            <Key wide label="Enter" onPress={typist.onEnter}>
              <small>Enter</small>
            </Key>
          )}
          {keys.map((key) => (
            <Key
              key={key}
              colour={colourOf(key, rows)}
              label={describeTile(key, colourOf(key, rows))}
              onPress={() => typist.onLetter(key)}
            >
              {upper(key)}
            </Key>
          ))}
          {row === layout.length - 1 && (
            <Key wide label="Backspace" onPress={typist.onErase}>
              <Icon name="backspace" />
            </Key>
          )}
        </div>
      ))}
    </fieldset>
  );
}

interface KeyProps {
  label: string;
  colour?: string;
  wide?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** It never takes the focus: whoever has a Tab key has letter keys, and Enter would press it again. */
function Key({ label, colour, wide, onPress, children }: KeyProps) {
  return (
    <button
      type="button"
      class={wide ? "wide" : undefined}
      tabIndex={-1}
      data-colour={colour}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onPress()}
    >
      <span>{children}</span>
    </button>
  );
}
