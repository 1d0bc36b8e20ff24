import { keysOf } from "../../../app";
import { eraseLetter, type Row } from "../../../record";
import { describeTile, Icon, letters, upper } from "../../../ui";
import { board, edit } from "./state";
import { type } from "./typing";

/** A larger alphabet is left to the device's own keyboard. */
const MOST_KEYS = 55;

/** The best colour that a letter has had. */
function colourOf(key: string, rows: readonly Row[]): string | undefined {
  const had = rows.flatMap(({ guess, clue }) =>
    letters(guess).map((letter, place) => letter === key && clue[place]),
  );
  return ["G", "Y", "B"].find((colour) => had.includes(colour));
}

/** Keys for thumbs. Whoever has a Tab key has letter keys too, so these stay out of its way. */
export function Keyboard() {
  const { game, rows } = board.value;
  const layout = keysOf(game.name).rows.map(letters);
  if (layout.flat().length > MOST_KEYS) return null;
  const widest = Math.max(...layout.map((row) => row.length), 10);
  return (
    <fieldset class="keyboard" aria-label="Keyboard" style={{ "--keys": widest }}>
      {layout.map((keys, row) => (
        <div key={row}>
          {keys.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              data-colour={colourOf(key, rows)}
              aria-label={describeTile(key, colourOf(key, rows))}
              onMouseDown={keepFocus}
              onClick={() => type(key)}
            >
              <span>{upper(key)}</span>
            </button>
          ))}
          {row === layout.length - 1 && (
            <button
              type="button"
              class="wide"
              tabIndex={-1}
              aria-label="Backspace"
              onMouseDown={keepFocus}
              onClick={() => edit(eraseLetter)}
            >
              <span>
                <Icon name="backspace" />
              </span>
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}

/** A key that took the focus would be pressed again by Enter. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
